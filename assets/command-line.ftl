### The messages that the command line words differently from the window. Scripts match its output, so this wording is
### fixed. Each replaces the message of the same name in languages/en.ftl.

check-undecided = Undecided: no completion was found, and none ruled out.
summary-families = They are one of each family.
claim-families = The total on line { $line }, { $count }, is the number of families.
advice-lifted = whether the board is printed after its queens have been lifted
advice-way-back = the way back, where a queen is lifted to try her next square
