; Arithmetic on words in memory, which have their low byte first. All of these use A.

.macro set_word word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word + 1
.endmacro

.macro copy_word from, to
        lda from
        sta to
        lda from + 1
        sta to + 1
.endmacro

; Sets the carry if left >= right.
.macro compare_words left, right
        lda left
        cmp right
        lda left + 1
        sbc right + 1
.endmacro

.macro add_word amount, total
        clc
        lda total
        adc amount
        sta total
        lda total + 1
        adc amount + 1
        sta total + 1
.endmacro

.macro subtract_word amount, total
        sec
        lda total
        sbc amount
        sta total
        lda total + 1
        sbc amount + 1
        sta total + 1
.endmacro

; Sets Z if the word is 0.
.macro test_word word
        lda word
        ora word + 1
.endmacro

.macro clear_word word
        stz word
        stz word + 1
.endmacro

; Adds A to a word.
.macro add_byte_to total
        clc
        adc total
        sta total
        lda #0
        adc total + 1
        sta total + 1
.endmacro
