; The variables that files share. They are in the zero page, where access is shorter and faster.
; What only one file needs is in that file's .bss.

        .include "spacetag.inc"

        .zeropage

; Scratch, and the arguments of math.s
number:         .res 2
other:          .res 2
result:         .res 4
pointer:        .res 2

command:        .res 1          ; the key pressed in this frame, or 0
thrust_wanted:  .res 1          ; not 0 while the player asks for thrust
skill:          .res 1          ; 0 is the easiest
taking_turns:   .res 1          ; not 0 if a tag makes the enemy "it"
colour:         .res 1          ; of the text being printed

; A new game starts with all of these at 0.
game_state:
position:       .res 4 * 4      ; pixels: the ship's x and y, then the enemy's
velocity:       .res 4 * 4      ; pixels a frame, in the same order
speed:          .res 2          ; the ship's, in SPEED_UNITs
density:        .res 2          ; of the air at the ship; $FFFF on the ground
heating:        .res 1          ; whole degrees gained in this frame
temperature:    .res 4
fuel:           .res 4
heading:        .res 1
thrusting:      .res 1
contact:        .res 1
overheated:     .res 1
repair_frames:  .res 1
enemy_is_it:    .res 1
head_start:     .res 1          ; frames until the enemy gives chase
frames:         .res 1          ; since `seconds` last went up
seconds:        .res 2          ; of the present chase
chase_seconds:  .res 2          ; how long the player took to tag the enemy
game_state_end:
