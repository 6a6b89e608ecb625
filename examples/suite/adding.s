        .include "test.inc"

        test "adding 1 to 255 carries"
        clc
        lda #255
        adc #1
        expect_a 0
        expect_flags "ZC"

        end_tests
