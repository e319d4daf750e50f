### The words of the window, in Fluent's syntax. docs/architecture.md says how to add a language.
###
### $square, $queen, $first and $second are names of squares: b4, or (5, 2). $unit is "row 5" or "column c".
### $size is the side of a board, and $time a span of time from the section on times.

# The language's name for itself, as the View menu lists it.
language-name = English
app-name = N-Queens

## Help

help-title = Rules and keys
help-rules =
    Place as many queens as the board has rows, so that no two share a row, a column or a diagonal. A blocked square can hold no queen, but attacks pass through it. Marks are your own notes. In a puzzle, the gold queens are given and there is exactly one way to finish. Solutions that turn into each other by rotation or reflection count as one distinct solution.
help-regions = A region puzzle has one queen in each row, column and region, and no two touch, not even at a corner. Diagonals reach no further there.
help-version = N-Queens { $version }
help-everywhere = Everywhere
help-board = On the board
help-copy = Copy the board
help-previous = Previous solution
help-first = First solution
help-last = Last solution
help-faster = Faster
help-slower = Slower
help-guess-backtrack = In “Your turn”: say that it backtracks
tab-play = Play
tab-puzzles = Puzzles
tab-learn = Learn

keys-place = Click, Space
help-place = Place or remove a queen; drag it to move it
keys-mark = Right-click, X
help-mark = Mark a square; drag to mark many
help-block = Block a square
keys-cursor = Arrows
help-cursor = Move the cursor; with Shift, ten squares
help-follow = Make the move that a hint offers
keys-click = Click
help-cycle = On regions: a cross, a queen, then empty
help-brush = In the editor: take up a colour
keys-fill = Right-click, Enter
help-fill = In the editor: fill an area
keys-zoom = Wheel
help-zoom = Zoom a large board; drag to pan
help-run = Play or pause
help-enlarge = Enlarge the board, then the tree or chart
help-menus = Open the menus
help-focus = Go to the controls, and back to the board
help-stop = Stop whatever is running

## The board, for screen readers and tooltips

board-name = Board, { $size }×{ $size }
square-with-state = { $square }: { $state }
square-in-region = { $square }: { $state }, { $unit }
square-empty = empty
square-attacked = empty, attacked
square-marked = marked
square-blocked = blocked
square-queen = queen
square-queen-in-conflict = queen, in conflict
square-given-queen = given queen
square-given-queen-in-conflict = given queen, in conflict
square-solvers-queen = solver's queen
square-faded-queen = empty, your queen is not kept
square-empty-counted = { $count ->
    [one] empty, 1 solution
   *[other] empty, { $count } solutions
}
square-marked-counted = { $count ->
    [one] marked, 1 solution
   *[other] marked, { $count } solutions
}

## Learn

learn-by-rows = Backtracking by rows, with a matrix
learn-by-columns = Backtracking by columns, with an array
learn-play = Play
learn-pause = Pause
learn-restart = Restart
learn-back = Step back
learn-step = Step
learn-step-back = Back
learn-forward = Step forward
learn-next-solution = Next solution
learn-next-backtrack = Next backtrack
learn-next-failure = Next failed run
learn-next-setback = Next backtrack or failed run
learn-speed = Speed
learn-algorithm = Algorithm and speed
learn-steps-a-second = { $count ->
    [one] 1 step/s
   *[other] { $count } steps/s
}

step-start-by-rows = Backtracking fills one row after another, trying each column in turn.
step-start-by-columns = Backtracking fills one column after another, trying each row in turn.
step-place = Place { $square }: no earlier queen attacks it.
step-reject-same-column = Reject { $square }: the column is { $value } for both { $queen } and { $square }.
step-reject-same-difference = Reject { $square }: row − column is { $value } for both { $queen } and { $square }.
step-reject-same-sum = Reject { $square }: row + column is { $value } for both { $queen } and { $square }.
step-reject-same-row = Reject { $square }: rows[{ $column }] is { $row } too.
step-reject-same-distance = Reject { $square }: its row and its column are both { $distance } away from those of { $queen }.
step-backtrack = Backtrack: all that can follow { $square } has been tried, so remove that queen.
step-solution-by-rows = Solution { $number }: every row has a queen.
step-solution-by-columns = Solution { $number }: every column has a queen.

learn-enlarge = Fill the window (F)
learn-shrink = Show everything again (F)
quiz-title = Your turn
quiz-tip = Predict each step of the search
quiz-question = Click where the algorithm places its next queen, or say that it backtracks (B).
quiz-backtracks = It backtracks
quiz-score = { $right } of { $asked } right
quiz-right = Right.
quiz-wrong = No.
quiz-in-order = It tries each square once, in order.
quiz-other-level = It fills { $unit } next.
learn-seed = Seed
seed-refused = A seed is a whole number, such as 7.
learn-start-from-play = Start from Play's board
learn-start-empty = Start from the empty board
learn-to-log = Go to the step of the pasted log
learn-start-needs-peace = Play's board needs queens or blocked squares, no conflict, and a size up to 32.
learn-start-needs-full-board = Play's board needs one queen in each row or in each column, and no blocked square.
busy-replaying = Going to that step…
busy-comparing = Comparing the algorithms…

kind-systematic = Systematic search
kind-local = Local search
algorithm-name = { $name ->
   *[backtracking] Backtracking
    [forward-checking] Forward checking
    [mrv] Fewest left (MRV)
    [hill-climbing] Hill climbing
    [sideways] Sideways moves
    [min-conflicts] Min-conflicts
    [annealing] Simulated annealing
    [genetic] Genetic algorithm
}
parameter-sideways = Up to { $count } sideways moves in a row.
parameter-moves = A run has at most { $count } moves.
parameter-cooling = T starts at { $start }, is multiplied by { $factor } at each move, and is too cold below { $end }.
parameter-breeding = { $members } boards, of which the { $kept } fittest live on. { $percent }% of children mutate. A run has at most { $generations } generations.
knob-cooling = Cooling
knob-population = Population
knob-mutation = Mutation

# h is the cost: the pairs of queens that attack each other.
step-start-forward-checking = Forward checking strikes out the squares that each queen attacks, so that a row with none left is seen at once.
step-start-mrv = This is forward checking, but it always fills the row with the fewest squares left.
step-start-hill-climbing = h counts the attacking pairs. Each number is h after moving a queen there. Hill climbing takes the lowest.
step-start-sideways = This is hill climbing, but it also takes a move that keeps h, to get across a plateau.
step-start-min-conflicts = Min-conflicts keeps moving an attacked queen to its least attacked square. h counts the attacking pairs.
step-start-annealing = Annealing tries random moves, and takes a worse one with a chance that falls as T does. h counts the attacking pairs.
step-start-genetic = Boards are bred from the fittest. Fitness counts the pairs that do not attack. Memory shows the population.
step-place-and-strike = Place { $square }, and strike the squares that it attacks from the open rows.
step-place-in-tightest = Place { $square }: row { $row } had the fewest squares left. Strike the squares that it attacks.
step-wipe-out = Dead end: { $unit } is wiped out, as it has no square left.
step-done = { $count ->
    [one] Done. Every choice has been tried, and the search has found 1 solution.
   *[other] Done. Every choice has been tried, and the search has found { $count } solutions.
}
step-pick = Pick the attacked queen on { $square }. Each number counts the attacks on a square of { $unit }.
step-stay = The queen on { $square } stays, as no square is attacked less.
step-move = Move { $from } to { $to }: h goes from { $before } to { $cost }.
step-sideways = Move { $from } to { $to }, sideways: h stays { $cost }.
step-worse-taken = Move { $from } to { $to }, though h rises by { $change }. The chance of taking it was { $chance }.
step-worse-refused = Refuse { $from } to { $to }, as h would rise by { $change }. The chance of taking it was { $chance }.
step-select = Select boards { $first } and { $second } as parents. The first is shown.
step-cross = Crossover after queen { $cut }: the child has its start from one parent and the rest from the other. Its fitness is { $fitness }.
step-mutate = Mutation moves { $from } to { $to }. The child's fitness is now { $fitness }.
step-no-mutation = No mutation: the child joins the next generation as it is.
step-generation = The children become the population. The fittest is shown, with fitness { $fitness }.
step-local-minimum = A local minimum: h is { $cost }, and no move lowers it.
step-plateau = A plateau: h is still { $cost }, and the sideways moves are used up.
step-cold = T is too cold to go on, and h is still { $cost }.
step-out-of-steps = This run has used up its steps without a solution.
step-restart = Restart from a new board, with h = { $cost }.
step-solved = Solved: h is 0, so no queen attacks another.
step-gave-up = Undecided: { $count } restarts found no solution. A local search cannot prove that there is none.

# The lines of each code are lit by their number, so a translation keeps their order.
code-by-rows =
    solve(row):
      if row = N: report; return
      for col in 0 to N-1:
        if attacked(row, col): skip
        board[row][col] ← 1
        solve(row + 1)
        board[row][col] ← 0
    attacked(row, col):
      for each queen (r, c):
        if c = col: return true
        if r-c = row-col: return true
        if r+c = row+col: return true
      return false
code-by-columns =
    solve(col):
      if col = N: report; return
      for row in 0 to N-1:
        if attacked(row, col): skip
        rows[col] ← row
        solve(col + 1)
        rows[col] ← none
    attacked(row, col):
      for each queen (r, c):
        if r = row: return true
        if abs(r-row) = abs(c-col):
          return true
      return false
code-forward-checking =
    solve():
      if no row is open: report; return
      row ← { $choice }
      for col in left[row]:
        place (row, col)
        strike its attacks from left[]
        if no open row is wiped out:
          solve()
        remove it; restore left[]
code-top-row = the top open row
code-tightest-row = the row with fewest left
code-hill-climbing =
    board ← a random full board
    repeat:
      if h = 0: report; stop
      find the move with the least h
      if it is no better: restart
      make it
code-sideways =
    board ← a random full board
    repeat:
      if h = 0: report; stop
      find the move with the least h
      if it is worse: restart
      if sideways too often: restart
      make it
code-min-conflicts =
    board ← a greedy full board
    repeat:
      if h = 0: report; stop
      if out of moves: restart
      pick an attacked queen
      count attacks along its line
      move it to the least attacked
code-annealing =
    board ← a random full board
    repeat:
      if h = 0: report; stop
      if T is too cold: restart
      lower T
      d ← rise of h by a random move
      if d ≤ 0: make it
      else: with chance exp(-d / T)
code-genetic =
    population ← random boards
    repeat:
      if one has h = 0: report; stop
      if out of generations: restart
      for each child to make:
        pick 2 of the fitter half
        cross them at a random cut
        perhaps move one queen
      population ← best + children

counter-checks = Checks
counter-cost = Cost h
counter-moves = Moves
counter-restarts = Restarts
counter-temperature = Temperature
counter-fitness = Fitness
counter-generations = Generations

pane-tree = Tree
pane-cost = Cost
pane-code = Code
pane-memory = Memory
pane-compare = Compare
timeline-name = Timeline
timeline-step = Step { $step }
timeline-step-of = Step { $step } of { $last }
tree-empty = The search tree grows here.
tree-key = Triangle: a finished part, with its number of nodes
diagram-title = { $algorithm }, { $size }×{ $size }, step { $step }
tree-levels-rows = Each level is a row, and each number is the column of its queen.
tree-levels-columns = Each level is a column, and each number is the row of its queen.
tree-levels-chosen = Each node is a queen, with its row and column.
legend-open = on the board now
legend-solution = solution
legend-dead-end = dead end
legend-rejected = rejected square
legend-folded = finished subtree
tree-whole = The whole tree
tree-rejected = Rejected squares in the tree
tree-too-large = Above size 8, click a triangle to open it.
node-open = { $square }: on the board now
node-dead-end = { $square }: a dead end
node-solution = { $square }: a solution
node-finished = { $solutions ->
    [0] { $square }: { $nodes } queens placed from here, and no solution
    [one] { $square }: { $nodes } queens placed from here, and 1 solution
   *[other] { $square }: { $nodes } queens placed from here, and { $solutions } solutions
}
costs-title = The cost h, step by step
costs-sample = Step { $step }: h = { $cost }
memory-squares-left = Squares left
population-title = The population, fittest first. A solution has fitness { $fitness }.
compare-all = Find every solution
compare-again = Compare again
compare-stopped = Stopped
compare-boards = Boards evaluated for a solution
compare-solutions = { $count ->
    [one] 1 solution
   *[other] { $count } solutions
}
compare-share = solved { $solved } of { $runs } runs
compare-placed = { $placed } queens placed, { $checks } attack tests
compare-steps = { $unit ->
    [generations] { $solved } generations when solved, { $failed } when not
   *[moves] { $solved } moves when solved, { $failed } when not
}
compare-explained = Fewer is better, and failed runs count too. Each block of a bar is ten times the one before.
compare-too-large = up to size { $size }
compare-out-of-time = * Out of time after { $seconds } s: the figures are those so far.

code-current-line = Current line: { $line }
code-finished = The program has ended.
code-pseudocode = Pseudocode
code-copy = Copy the program

memory-call-stack = Call stack: { $depth }
memory-board = board
memory-array = { $by ->
    [column] rows
   *[row] cols
}
memory-call = solve({ $argument })
memory-choice = { $by ->
    [column] { $call } row ← { $choice }
   *[row] { $call } col ← { $choice }
}

counter-tried = Tried
counter-placed = Placed
counter-backtracks = Backtracks
counter-solutions = Solutions
counter-with-value = { $name }: { $value }

chart-title = Placed at each depth
chart-with-values = Placed at each depth: { $values }
chart-bar = { $count ->
    [one] Depth { $depth }: 1 queen placed
   *[other] Depth { $depth }: { $count } queens placed
}

## Pieces that many sentences use

# Two whole sentences, one after the other.
sentences = { $first } { $second }
clauses = { $first }; { $second }
parts = { $first }, { $second }
full-stop = { $clause }.
# A list is built from the left: a, b and c.
list-start = { $items }, { $next }
list-end = { $items } and { $last }
counts-end = { $items } and { $last }
list-or = { $items } or { $last }
list-cut = { $items } and { $more } more
unit-rows = { $count ->
    [one] row { $names }
   *[other] rows { $names }
}
unit-columns = { $count ->
    [one] column { $names }
   *[other] columns { $names }
}
unit-regions = { $count ->
    [one] region { $names }
   *[other] regions { $names }
}
unit-colors = { $count ->
    [one] the { $names } region
   *[other] the { $names } regions
}
color-name = { $color ->
    [red] red
    [orange] orange
    [brown] brown
    [yellow] yellow
    [olive] olive
    [lime] lime
    [green] green
    [turquoise] turquoise
    [blue] blue
    [purple] purple
    [pink] pink
    [white] white
   *[grey] grey
}
color-letter = {"\u00A0"}({ $letter })
chain-step = { $unit } must take { $square }
chain-then = { $earlier }, then { $next }

## Times

time-seconds = { $count }{"\u00A0"}s
time-minutes = { $count } min
time-minutes-seconds = { $minutes } min { $seconds } s
time-hours-minutes = { $hours } h { $minutes } min
time-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
time-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
time-years = { $count ->
    [one] 1 year
   *[other] { $count } years
}

## Why a position cannot be finished

conflict-in-row = { $first } and { $second } share a row
conflict-in-column = { $first } and { $second } share a column
conflict-in-diagonal = { $first } and { $second } share a diagonal
conflict-in-region = { $first } and { $second } share { $unit }
conflict-at-corner = { $first } and { $second } touch at a corner
conflicts-more = { $count ->
    [one] and 1 more conflict
   *[other] and { $count } more conflicts
}
problem-conflict = Conflict: { $cause }.
problem-dead-end = Dead end: { $cause }.
dead-end-size = the { $size }×{ $size } board has no solution
dead-end-blocked = the blocked squares alone leave no solution
dead-end-regions = the board has no solution
dead-end-no-square = { $unit } has no free square left
dead-end-chain = { $chain }, and { $unit } has no free square left
dead-end-after-others = once the squares that other lines use up are ruled out, { $crowd }
crowd-in-units = { $units } have free squares only in { $within }
crowd-on-diagonals = { $count ->
    [one] { $units } have free squares on only 1 diagonal
   *[other] { $units } have free squares on only { $count } diagonals
}
dead-end-cases = no free square of { $unit } works: { $cases }
case-leaves-none = { $queen } leaves { $unit } none
case-forces = { $queen } forces { $forced }, which leaves { $unit } none
dead-end-queens = { $count ->
    [one] no solution keeps this queen
   *[other] no solution keeps these queens
}

## Solutions

solutions-searching = Searching…
solutions-seeking = Looking for number { $number }…
solution-title = Solution { $number }
solution-title-of-total = Solution { $number } of { $total }
solution-title-so-far = Solution { $number } of { $total } so far
solution-title-closest = { $number ->
    [1] Closest solution
   *[other] Closest solution { $number }
}
solution-title-close = { $number ->
    [1] A close solution
   *[other] Close solution { $number }
}
solution-title-own = Your solution
solutions-own = This is the one on your board.
solutions-keep-all = { $count ->
    [one] These keep your queen on { $squares }.
   *[other] These keep your { $count } queens.
}
solutions-only-one-keeps = { $count ->
    [one] No other solution keeps your queen on { $squares }.
   *[other] No other solution keeps your { $count } queens.
}
solutions-keep-some = { $placed ->
    [one] No solution has a queen on your square.
    [2] No solution keeps both of your queens.
        This one keeps { $kept }.
   *[other] No solution keeps all { $placed } of your queens.
        This one keeps { $kept }.
}
solutions-closer-may-exist = A closer one may exist.
solutions-avoid-blocked = No queen stands on a blocked square.
solutions-unordered = At this size, solutions come in no particular order.
solutions-of-empty-board = No two queens share a row, column or diagonal.
solutions-distinct-count = { $count ->
    [one] They are rotations and reflections of 1 distinct solution.
   *[other] They are rotations and reflections of { $count } distinct solutions.
}
solutions-distinct-only = These are the distinct solutions: none is a rotation or reflection of another.
distinct-explained = Solutions that turn into each other by rotation or reflection count as one.

browse-previous = Previous
browse-number = Go to number
browse-next = Next
browse-back = Back to my queens
browse-back-to-empty = Back to my board
browse-back-tip = Take the solution off the board (Esc)
browse-distinct-only = Skip rotations and reflections

number-not-whole = Type a whole number from 1, such as 37.
number-past-the-end = That number is past the end: the last solution is number { $length }.
number-out-of-reach = At this size, the first { $count } can be browsed.

count-time = Counted in { $time }.
count-start = Count all (about { $time })
count-resume = Resume the count

## Play

queens-placed = { $size ->
    [one] { $placed } of 1 queen
   *[other] { $placed } of { $size } queens
}
headline-goal = { $size ->
    [one] Place 1 queen
   *[other] Place { $size } queens
}
headline-to-go = { $count ->
    [one] 1 queen to go
   *[other] { $count } queens to go
}
headline-conflicts = { $count ->
    [one] 1 conflict
   *[other] { $count } conflicts
}
headline-can-finish = You can finish
headline-dead-end = Dead end
headline-no-solution = No solution
headline-undecided = Undecided
headline-try = Try { $square }
headline-solved = Solved!
headline-rules = The rules
headline-ended = The puzzle is over
headline-on-track = So far, so good
headline-mistake = Something is wrong
rule = No two queens may share a row, column or diagonal.
rule-begin = Click a square to begin.
how-to-play = Click a queen to remove it, or drag it.
how-to-zoom = Turn the wheel to zoom in on the squares.
rule-classic = Place { $size } queens so that no two share a row, column or diagonal.
rule-clues = Queens with a padlock are given. A hatched square takes no queen, but attacks pass through it.
rule-regions = Place one queen in each row, column and region. No two may touch, even at a corner. Beyond that, diagonals do not attack.
rule-several = This board has several solutions.
rule-undecided = A short search left it undecided how many solutions this board has.
rule-check-letters = Perhaps a square was copied wrongly. The editor may show where.

finish-ranked = Solution { $number } of { $total }.
finish-unranked = { $size ->
    [one] 1 queen, and no conflict.
   *[other] { $size } queens, and no conflict.
}
finish-new = A new one for your collection.
finish-completing = With its rotations and reflections, that completes your collection at this size.
finish-known = Your collection has it, perhaps turned or mirrored.
finish-adopted = To collect one, start from an empty board.
finish-advised = To collect it, place the last queen yourself.
finish-next-size = Try { $size }×{ $size }
finish-another = Find another
collection-title = Distinct solutions you have found: { $found } of { $total }
options = Options
tool-title = A click places

tool-queen = Queen
tool-mark = Mark
tool-block = Blocked square
tool-mark-explained = A click now marks a square. Marks are only your own notes.
tool-block-explained = A click now blocks a square. It can hold no queen, but attacks pass through it.
tool-back-to-queens = Place queens again
show-title = Show
show-conflicts = Conflicts
show-attacked = Attacked squares
show-ruled-out = Ruled-out squares
show-letters = Letters of the regions
show-clock = Clock
show-one-click = Place a queen in one click
show-completions = Solutions through each square
check-every-move = Check every move

refused-blocked = { $square } is blocked, so it can hold no queen.
refused-given = The queen on { $square } is given by the puzzle and stays there.
refused-occupied = { $square } already holds a queen.
refused-clues = A puzzle's blocked squares cannot be changed.

heat-too-open = This position is too open to count. Place a few more queens.
heat-no-free-square = There is no free square.
heat-no-completion = No free square leads to a solution.
heat-counting = Counting…
heat-stopped = Stopped before every square was counted.
heat-all-equal = { $count ->
    [one] Every coloured square has 1 solution.
   *[other] Every coloured square has { $count } solutions.
}
heat-most = { $count } solutions
heat-most-so-far = { $count ->
    [one] 1 solution so far
   *[other] { $count } solutions so far
}

## Check

check-running = Checking…
check-stopped = The search was stopped before it had an answer.
check-gave-up = The search found no solution, and could not rule one out.
check-ways = { $count ->
    [one] There is 1 way to do it.
   *[other] There are { $count } ways to do it.
}
check-counting-ways = Counting the ways…
check-undecided = Undecided: no solution was found, and none ruled out.
check-solved = Solved.
check-on-track = Your queens and marks fit a solution.
check-slow-to-count = The ways to do it would take long to count.
check-remove = { $count ->
    [one] Remove the queen on { $squares } and you can finish.
   *[other] Remove { $count } queens and you can finish.
}
check-fewer-may-do = Fewer may be enough.
check-no-repair-found = There was no time to find which queens to remove.
dead-end-all-attacked = Every square of { $unit } is attacked.
no-solution-at-size = { $size ->
    [2] On a 2×2 board, one queen attacks every other square, so a second never fits.
   *[other] On a { $size }×{ $size } board, two queens that are safe from each other attack every other square, so a third never fits.
}
no-solution-because = Too many squares are blocked: { $reason }.
no-solution-blocked = Every solution of this size needs one of the blocked squares.
repair-button = { $count ->
    [one] Remove 1 queen
   *[other] Remove { $count } queens
}

## Hint

hint-solved = The board is solved: there is nothing left to hint at.
suggest-only-square = It is the only free square in { $unit }.
suggest-every-way = { $total ->
    [one] The only way to finish has a queen there.
    [2] Both ways to finish have a queen there.
   *[other] All { $total } ways to finish have a queen there.
}
suggest-some-ways = { $through ->
    [one] 1 of the { $total } ways to finish has a queen there.
   *[other] { $through } of the { $total } ways to finish have a queen there.
}
suggest-can-finish = With a queen there, you can finish.
hint-then-finish = { $count ->
    [one] Without that queen, you can finish.
   *[other] Without the marked queens, you can finish.
}
hint-place = With a queen on { $square }, you can still finish.
hint-remove-queen = { $count ->
    [one] Remove the queen on { $square }.
   *[other] Remove the queen on { $square }, the first of { $count } to go.
}
hint-some-wrong-queen = At least one of your queens is wrong. Hint shows which.
hint-some-wrong-mark = At least one of your marks is in the way of a queen. Hint shows which.
hint-wrong-mark = The mark on { $square } is wrong.
hint-wrong-mark-because = The mark on { $square } is wrong. With it, { $reason }.
hint-again = Press Hint again for the reason.
look-only-square = Look at { $unit }: which of its squares are free?
look-wipe-out = Look at the free squares of { $unit }. Where would one queen rule them all out?
look-confinement = { $count ->
    [one] Look at { $units }. Where do all its free squares lie?
   *[other] Look at { $units } together. Where do their free squares lie?
}
look-what-if = Imagine a queen on { $squares }, and follow the queens that it forces.
reason-only-square = The only free square of { $unit } is { $square }, so its queen goes there.
reason-wipe-out = A queen on { $squares } would leave { $unit } with no free square.
reason-confinement = { $count ->
    [one] { $units } has room only in { $within }, so no other queen can go there
    [2] { $units } have room only in { $within }. They need both, so no other queen can go there
   *[other] { $units } have room only in { $within }. They need all { $count }, so no other queen can go there
}
reason-what-if = With a queen on { $squares }, { $chain }. That leaves { $unit } with no free square.
follow-place = Place { $square }
follow-remove = { $count ->
    [one] Remove the queen on { $squares }
   *[other] Remove { $count } queens
}
follow-mark = { $count ->
    [one] Mark { $squares }
   *[other] Mark { $count } squares
}
follow-unmark = Unmark { $square }
follow-tip = Make this move (M)

## Puzzles
##
## $level is easy, medium, hard or expert.

level-name = { $level ->
   *[easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
}
kind-regions = Regions
kind-classic = Classic
puzzle-title = { $level ->
   *[easy] Easy puzzle
    [medium] Medium puzzle
    [hard] Hard puzzle
    [expert] Expert puzzle
}
puzzle-title-ungraded = Ungraded puzzle
puzzle-today = Today's puzzle
puzzle-in-brief = { $level ->
    [easy] { $name }, easy, { $size }×{ $size }
    [medium] { $name }, medium, { $size }×{ $size }
    [hard] { $name }, hard, { $size }×{ $size }
    [expert] { $name }, expert, { $size }×{ $size }
   *[none] { $name }, { $size }×{ $size }
}
puzzle-start = Start
puzzle-clock-starts = The clock starts when you do.
puzzle-clock-stopped = The clock has stopped.
puzzle-try-easy = Try an easy { $size }×{ $size } first
puzzle-resume = Resume
puzzle-pause = Pause
streak = { $days ->
    [0] Solve today's puzzle to start a streak
    [one] Streak: 1 day
   *[other] Streak: { $days } days in a row
}
puzzle-paused = Paused
puzzle-aided = { $hints ->
    [0] No best time, as help was used
    [one] 1 hint, so no best time
   *[other] { $hints } hints, so no best time
}
puzzle-late = Too late to count for the streak
puzzle-replay = A replay sets no best time
puzzle-keeps-no-times = This board has no best times
puzzle-over = Its clock has stopped. Clear starts it afresh.
puzzle-set-aside = Your unfinished puzzle is kept in the calendar.
puzzle-best-time = Best time { $time }
puzzle-no-best-time = No best time yet
puzzle-new = New puzzle
puzzle-hint-tip = Show where to look, and then why (H). The puzzle then sets no best time.
puzzle-check-tip = Is all well so far? (C) The puzzle then sets no best time.
puzzle-bookmark = Bookmark
bookmark-set = The bookmark is set. Queens placed from now on get a ?, and Options > Go back removes them.
puzzle-back = Go back to the bookmark
puzzle-show-solution = Show the solution…
puzzle-copy-result = Copy result
puzzle-result = N-Queens ({ $summary }). { $praise } { $code }
puzzle-next = Next puzzle
puzzle-copy-code = Copy the puzzle's code
puzzle-draw = Your own puzzle
puzzle-draw-tip = Draw a puzzle, or paste a screenshot of one from another app
puzzle-edit = Edit this puzzle
calendar = Calendar
calendar-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
calendar-weekdays = Mon Tue Wed Thu Fri Sat Sun
calendar-others = Other puzzles
calendar-earlier = Earlier month
calendar-later = Later month
past-replay = Replay
past-unfinished = unfinished, { $time }
past-aided = { $time } with help
past-revealed = solution shown
best-times-title = Best times
worksheet-answers = Answers

## The editor

headline-doubt = Check what was read
editor-title-several = Several solutions
editor-title-unique = One solution
your-picture = Your picture
editor-play = Play it
editor-begin = Paste a screenshot of a puzzle, or choose a colour and paint its regions.
editor-open-picture = Open a screenshot…
editor-unpainted = { $count ->
    [one] 1 square has no colour yet.
   *[other] { $count } squares have no colour yet.
}
editor-missing = { $count ->
    [one] 1 region is still missing.
   *[other] { $count } regions are still missing.
}
editor-compare = If it looks like your picture, play it.
editor-doubtful = Look at the marked squares, and paint any that are wrong.
editor-unique = { $level ->
    [easy] It is an easy puzzle.
    [medium] It is a puzzle of medium difficulty.
    [hard] It is a hard puzzle.
    [expert] It is a puzzle for an expert.
   *[none] It takes more than the rules of an expert puzzle.
}
editor-solution = Solution { $number }: { $squares }
editor-several = This board has several solutions, and a good puzzle has only one.
editor-make-unique = Make it unique
editor-make-unique-tip = Move a few squares to other regions, so that one solution is left
editor-handover = { $squares } to { $unit }
editor-made-unique = Moved { $handovers }. Undo takes that back.
editor-not-made-unique = A short search found no small change that leaves one solution. Smaller regions tend to leave fewer.
editor-copy-code = Copy code

praise-best-time = Puzzle solved in { $time }: your best time.
praise-unaided = Puzzle solved in { $time }.
praise-with-help = Puzzle solved in { $time }, with help.
praise-again = Puzzle solved again, in { $time }.
praise-revealed = The solution was shown.
praise-with-hints = { $hints ->
    [one] Puzzle solved in { $time }, with 1 hint.
   *[other] Puzzle solved in { $time }, with { $hints } hints.
}

## The panel's controls

size-label = Size
size-slider = Board size
size-box = Type a size
size-refused = Type a whole number from { $smallest } to { $largest } as the size.
solve = Solve
solve-next = Next solution
solve-tip = Show a solution that keeps your queens, and then the next (S)
stop = Stop
check = Check
check-tip = Can this position still be finished? (C)
hint = Hint
hint-tip = Point at a good next move (H)
hint-place-button = Place
hint-remove-button = Remove
hint-apply-button = Apply
hint-move-tip = Make this move (H)
undo = Undo
redo = Redo
clear = Clear

## The menus
##
## $format is one of the names of formats below.

format-grid = grid
format-array = array
format-matrix = matrix
format-pairs = pairs
format-chess = chess
format-fen = FEN
format-json = JSON
format-text = Text

menu-file = File
menu-open = Open…
menu-export = Export…
menu-check-output = Check a program's output…
menu-save-board = Save the board…
menu-full-screen = Full screen
menu-quit = Quit
menu-edit = Edit
menu-paste = Paste
menu-view = View
menu-theme = Theme
menu-animations = Animations
# In two scripts, so that someone who cannot read this language finds the way out of it.
menu-language = Language / 语言
language-system = Follow the system
theme-system = The system's theme
theme-light = Light
theme-dark = Dark
zoom-in = Zoom in
zoom-out = Zoom out
zoom-whole = Show all
text-larger = Larger text
text-smaller = Smaller text
text-default = Normal text size
menu-help = Help

## Tips and progress

how-to-mark = Click to place a queen. Right-click marks a square that can hold none; drag to mark many.
how-to-cycle = Click once for a cross, and again for a queen. Drag to mark or erase many.
list-empty-explained = Paste again to check another run. Your own position is kept.
class-explained = Click a row to see the student's own text. No program is ever run.
how-to-paint = Pick a colour and paint. Right-click fills an area.
learn-keys = Space plays and pauses, the arrows step, N runs to the next solution, and F enlarges the board or the tree.

busy-reading = Reading and checking the text…
busy-writing = Writing…
busy-exporting = { $count ->
    [0] Exporting…
    [one] Exporting: 1 solution so far.
   *[other] Exporting: { $count } solutions so far.
}
busy-hinting = Looking for a hint…
busy-counting = Counting the solutions…
busy-counting-squares = Counting the solutions through each square…
busy-making-puzzle = Making a puzzle…
progress-name = Progress
progress-share = { $percent }%
progress-share-and-time = { $percent }%, { $time } left

## A pasted list of boards

list-use = Use this board
list-title = Checked boards
list-headline = { $boards ->
    [0] No board
    [one] { $solved } of 1 board solved
   *[other] { $solved } of { $boards } boards solved
}
list-only-problems = Only problems
list-report = Report…
report-cut = Further problems that are not listed: { $count }.
list-return = Back to the list of boards
list-sizes = Sizes that are whole and right: { $right } of { $count }.
list-paste-log = Then paste what it prints into Learn.
# $outcomes is a list of the five below.
list-totals = { $count ->
    [one] 1 board: { $outcomes }.
   *[other] { $count } boards: { $outcomes }.
}
list-totals-of-size = { $count ->
    [one] 1 board of size { $size }: { $outcomes }.
   *[other] { $count } boards of size { $size }: { $outcomes }.
}
total-solved = { $duplicates ->
    [0] { $count } solved
    [one] { $count } solved (1 duplicate)
   *[other] { $count } solved ({ $duplicates } duplicates)
}
total-wrong = { $count } wrong
total-unfinished = { $count } unfinished
total-undecided = { $count } undecided
total-unreadable = { $count } unreadable
missing-counted = { $count ->
    [0] No solution is missing
    [one] 1 solution is missing
   *[other] { $count } solutions are missing
}
missing-narrowed = { $blocked ->
    [one] { $missing }, of those that avoid the blocked square
   *[other] { $missing }, of those that avoid the { $blocked } blocked squares
}
missing-regions = Missing solutions are not counted on region boards
missing-out-of-reach = The total is out of quick reach, so missing solutions were not counted
summary-no-board = { $solutions ->
    [0] No board of size { $size } was found, and that size has no solution
    [one] No board of size { $size } was found: 0 of 1 solution
   *[other] No board of size { $size } was found: 0 of { $solutions } solutions
}
summary-no-board-uncounted = No board of size { $size } was found
summary-families = They are the distinct solutions, without rotations and reflections.
claim-right = The total on line { $line }, { $count }, is right.
claim-families = The total on line { $line }, { $count }, is the number of distinct solutions.
claim-wrong = The total on line { $line } is { $count }, but the number of solutions is { $solutions }.
claim-unchecked = The total on line { $line }, { $count }, was not checked.
line-unexplained = Line { $line } has a number that is not the right total and was not understood: “{ $text }”.
line-contradicts = Line { $line } contradicts the rest of the output: “{ $text }”.
line-lacks-total = Line { $line } announces the total, but gives no whole number: “{ $text }”.
line-is-source = Line { $line } is source code rather than output: “{ $text }”.
line-other-board = Line { $line } starts a board that is no solution, but may be a step of the search: “{ $text }”.
row-board = Board { $number } (line { $line })
row-missing = Missing
row-size = Size { $size }
row-with-remark = { $name }: { $remark }
remark-duplicate = Duplicate of board { $number }.
remark-unfinished = Unfinished: { $placed } of { $size } queens.
remark-quote = It reads “{ $text }”.

## What the mistakes in a list have in common
##
## $by is row or column: what the program fills one after another.

pattern-nothing = The program prints no board.
pattern-crashed = The program has crashed. Line { $line } reads “{ $text }”.
pattern-off-board = A queen is off the board, which has { $size } rows and columns: { $first } to { $last }.
pattern-zero-and-size = A board has both 0 and { $size }, but there are only { $size } columns.
pattern-identical = All { $count } boards are the same.
pattern-empty = The board has no queen.
pattern-no-test = { $by ->
    [column] All { $count } ways to put a queen in each column are there.
   *[row] All { $count } ways to put a queen in each row are there.
}
pattern-one-place = Every conflict involves { $unit }.
pattern-neighbours = { $by ->
    [column] Every conflict is between neighbouring columns.
   *[row] Every conflict is between neighbouring rows.
}
pattern-no-neighbours = { $by ->
    [column] There are conflicts on diagonals, but never between neighbouring columns.
   *[row] There are conflicts on diagonals, but never between neighbouring rows.
}
pattern-in-rows = Every conflict is within a row.
pattern-in-columns = Every conflict is within a column.
pattern-on-diagonal = Every conflict is on a diagonal where row − column is equal, and none on the other.
pattern-on-anti-diagonal = Every conflict is on a diagonal where row + column is equal, and none on the other.
pattern-on-diagonals = Every conflict is on a diagonal, and both directions have some.
pattern-stuck = The fullest board has { $placed } of { $size } queens, and is a dead end.
pattern-same-empty = No board has a queen in { $unit }.
pattern-repeats = Every solution in the list comes { $times } times.
pattern-missing-square = Every missing solution has a queen on { $square }, and no listed one does.
pattern-missing-edge = In { $unit }, every missing solution has its queen on a square that no listed one uses.
pattern-first-only = { $count ->
    [one] The board is the first solution in order.
   *[other] The boards are the first { $count } solutions in order.
}
example-conflict = On line { $line }, { $conflict }.
example-board = See line { $line }.
example-missing = One that is missing: { $board }
advice = A place to look: { $place }.
advice-log = To find its first wrong step, print the row and column wherever it places a queen:
advice-printing = how it stores and prints the boards, as its total is right
advice-crash = the line of code that the message names, or an index past the end of an array
advice-bound = the bound of the loop over the squares
advice-copy = whether a board is stored without making a copy of it
advice-lifted = whether the board is printed after its queens have been removed
advice-unused-test = whether the result of the test for attacks is used
advice-loop-ends = a loop's first or last value
advice-skips-neighbour = { $by ->
    [column] whether the test skips the column before
   *[row] whether the test skips the row before
}
advice-only-neighbour = { $by ->
    [column] whether the test looks only at the column before
   *[row] whether the test looks only at the row before
}
advice-test = the test for that kind of attack
advice-way-back = the way back, where a queen is removed to try its next square
advice-base-case = the base case, which decides that a board is complete
advice-print-in-loop = whether a board is printed inside a loop, or reached in several orders
advice-early-return = an early return, if all solutions were meant
advice-counter = where the counter starts, and where it goes up
advice-search = the search, as the total does count the boards that are printed

## A log of placements

log-agrees = { $count ->
    [one] The log agrees with plain backtracking at size { $size }.
   *[other] All { $count } placements agree with plain backtracking at size { $size }.
}
log-other-size = The log is right for size { $other }, but it was checked for size { $size }.
log-swapped = Its two numbers are the other way round: the choice comes before the level.
log-empty = The log has no placement, which is a line with exactly two whole numbers.
log-attacked = Line { $line } places { $square }, which is attacked: { $conflict }.
log-skipped = Line { $line } places { $square }, and so skips a free square.
log-left-empty = Line { $line } goes deeper, though { $unit } has no queen.
log-repeated = Line { $line } goes back to { $square }, which has had its turn.
log-off-board = Line { $line } is off the board, which goes from { $first } to { $last }.
log-stopped = { $count ->
    [one] The search stopped after 1 placement, not at a solution.
   *[other] The search stopped after { $count } placements, not at a solution.
}
log-next = At size { $size }, plain backtracking places { $square } next.
log-ended = At size { $size }, plain backtracking has ended by then.

## A class's files

class-marks = { $count ->
    [one] 1 result: { $marks }.
   *[other] { $count } results: { $marks }.
}
class-passed = { $count } passed
class-failed = { $count } failed
class-undecided = { $count } undecided
class-unreadable = { $count } unreadable
class-no-total = The text has no total.
class-no-size = No board was found, and the text gives no size.
class-no-output = { $count ->
    [0] Nothing was handed in.
   *[other] No output was handed in, only { $files }.
}
class-no-files = There is no file to grade.
class-too-many = There are more files than the limit of { $limit }.
class-too-large = With { $path }, the zips unpack to more than the limit of { $mebibytes } MiB.
class-too-deep = Zips are opened only { $limit } deep, and this one lies deeper.
output-title = Check a program's output
output-label = Paste what it prints: boards in any usual format, a total, or a log of placements.
output-of-a-class = Several files, a folder, or a zip from Moodle or Canvas give a table.
output-open-files = Open files…
output-open-folder = Open a folder…
class-asked-for = The assignment asks for
class-want-all = All solutions
class-want-one = One
class-want-count = The count
class-save = Save table…
class-show-boards = Boards
class-open-another = Check something else…
class-headline = { $open ->
    [0] { $passed } pass, { $failed } fail
   *[other] { $passed } pass, { $failed } fail, { $open } to look at
}
class-at-size = Grade at size { $size }
class-deciding-line = Line { $line } decides: { $text }
class-any-size = Each file has its own size.
class-at-size-tip = Some files give no size. Take this one for all.
class-return = Back to the table
column-student = Student
column-result = Result
column-boards = Boards
column-solved = Solved
column-duplicates = Repeats
column-total = Total
mark-pass = Passed
mark-fail = Failed
mark-undecided = Undecided
mark-unreadable = Unreadable

## How a text was read

read-boards = { $count ->
    [one] read as { $size }×{ $size }
   *[other] read as { $count } boards of { $size }×{ $size }
}
read-boards-of-several-sizes = read as { $count } boards of several sizes
read-size-assumed = { $boards } (the text gives no size)
read-as-array = columns counted from { $base }
read-as-pairs = (row, column) counted from { $base }
read-as-chess = chess squares
read-as-matrix = a matrix with 1 for a queen
read-as-grid = a grid
read-as-regions = a region board
read-as-code = a puzzle's code
read-sign-empty = { $sign } as an empty square
read-sign-queen = { $sign } as a queen
read-sign-blocked = { $sign } as a blocked square
read-shown-twice = { $count ->
    [one] 1 board shown twice and counted once
   *[other] { $count } boards shown twice and counted once
}
# $lines is a list such as "1 and 5–7".
read-passed-over = { $count ->
    [one] passed over line { $lines }, which has digits or board signs but no board
   *[other] passed over lines { $lines }, which have digits or board signs but no board
}

ambiguity-title = Which did you mean?
ambiguity-base = In this text, the numbers could be counted from 0 or from 1.
ambiguity-sign = In this text, { $sign } could be a queen or a blocked square.
ambiguity-regions = In this text, the numbers could be the regions of one board or the columns of queens.
ambiguity-counted-from = Counted from { $base }
ambiguity-queens = Queens
ambiguity-blocked = Blocked squares

## Why a text was not read

read-failed-title = Nothing was read
read-failed-file = Cannot read { $path }.
read-failed-clipboard = The clipboard holds no text, picture or file that can be read.
read-failed-unchanged = Your board is unchanged.
read-failed-no-board = No board was found. A board looks like “2 4 1 3”, “b4 d5” or a grid of . and Q.
read-failed-maybe-output = If this is a program's output, it can be checked at a size.
read-failed-check-at = Check it at size { $size }
read-failed-too-large = The window goes up to size { $largest }, and this board has size { $size }.
picture-damaged = the picture is damaged
picture-unsupported = the picture is in the { $format } format, which cannot be read; save it as PNG or JPEG
picture-too-large = the picture has { $width }×{ $height } pixels, and the limit is { $limit } in all
picture-no-board = no board was found in the picture
picture-cut-off = the board in the picture is cut off or partly covered
picture-size = the grid in the picture has size { $size }, and pictures are read up to size 16
picture-several = the picture shows several boards; crop it to one
picture-other-pieces = the board in the picture seems to have different pieces, or to be partly covered
picture-two-stars = the picture seems to show Star Battle, a different game with two stars in each row
doubt-covered = in the picture, something lies over { $squares }
doubt-colors = the board in the picture has size { $size }, but { $count } colours
doubt-alike = some colours in the picture are too alike to be sure of
doubt-signs = in the picture, it is not clear what stands on { $squares }
doubt-cut-off = the board ends at the picture's edge, and may be cut off
doubt-no-queens = no queen was found on the grid in the picture
correct-and-check = Correct the board if it differs from your picture, then press Check.
code-damaged = The puzzle's code has a wrong or missing character.
code-newer = The puzzle's code needs a newer release of N-Queens.
address-damaged = The puzz.link address has a wrong or missing character.
address-other-game = The puzz.link address is not of a square board with one star in each region.
regions-size = A region board has a size from 4 to 26, not { $size }.
regions-count = A region board of size { $size } needs { $size } regions, and this one has { $regions }.
regions-row-length = { $found ->
    [one] Line { $line } has 1 square, but the region board has { $rows } rows.
   *[other] Line { $line } has { $found } squares, but the region board has { $rows } rows.
}

damage-row-length = { $found ->
    [one] Line { $line } has 1 square, not { $expected }.
   *[other] Line { $line } has { $found } squares, not { $expected }.
}
damage-rank-length = { $found ->
    [one] Line { $line } has 1 square on rank { $rank }, not { $expected }.
   *[other] Line { $line } has { $found } squares on rank { $rank }, not { $expected }.
}
damage-array-length = { $found ->
    [one] Line { $line } has 1 number, not { $expected }.
   *[other] Line { $line } has { $found } numbers, not { $expected }.
}
damage-not-square = Line { $line } starts a board that is { $rows } high and { $columns } wide.
damage-token = Line { $line } has “{ $text }” among its squares.
damage-off-board = Line { $line } has { $square }, which is off a board of size { $size }.
damage-column = Line { $line } has column { $column }, but its numbers make a board of size { $size }.
damage-repeated = Line { $line } names the square { $square } twice.
damage-other-size = Line { $line } has a board of size { $found }, not { $expected }.
damage-too-large = Line { $line } has a board above the largest size, { $largest }.
damage-blocked-list = Line { $line } lists blocked squares, which only a grid can hold.
damage-incomplete = Line { $line } looks like part of a board, but the rest of it is missing or damaged.
damage-unrecognised = Line { $line } starts what may be a grid, but its lines do not make N rows of N squares.
damage-not-in-format = Line { $line } is neither blank nor part of a board in the format “{ $format }”.
damage-cut-off = Line { $line } opens a bracket that is never closed.
damage-too-many = Line { $line } goes past the limit of { $limit } boards in one text, or of their queens and blocked squares.
damage-too-many-lines = Line { $line } goes past the limit of { $limit } lines that are part of no board.

## Files

file-title-open = Open a board
file-title-folder = Open a folder
file-title-save = { $subject ->
    [board] Save the board
    [solutions] Save all solutions
    [worksheet] Save a worksheet
    [diagram] Save the picture
    [report] Save the report
    [table] Save the table
   *[other] Save
}
# Suggested names, without their endings.
file-name = { $subject ->
    [solutions] solutions
    [worksheet] worksheet
    [diagram] search
    [report] report
    [table] results
    [program] program
    [code] puzzle
    [result] result
   *[board] board
}
file-waiting = Choose the file in the dialog that has opened.
file-none-chosen = No file was chosen.
file-type-instead = Type a path instead
path-label = Type the file's path:
path-exists = That file exists. Replace it?
path-folder = A name without a folder means a file in { $folder }
path-whole = Give the whole path.
path-open = Open
path-save = Save
path-replace = Replace

file-not-found = There is no such file or folder.
file-denied = Permission is denied.
file-is-folder = That is a folder.
file-disk-full = The disk is full.
file-read-only = It is read-only.
file-too-long = It is longer than the limit of { $mebibytes } MiB.
file-not-text = It is not text.
file-not-picture-name = A picture's name ends in .pdf, .svg or .png.
# $cause is in the system's own words.
file-other = The system says: { $cause }.

copied-text = Copied as { $format }.
copied-subject = { $subject ->
    [code] Copied the code. Pasting it starts this puzzle.
    [result] Copied your result. Pasting it starts this puzzle.
    [program] Copied the whole program, ready to run.
    [table] Copied the table.
   *[report] Copied the report.
}
copied-picture = Copied the picture.
saved-file = Saved { $path }.
exported-solutions = { $count ->
    [one] Exported 1 solution to { $path }.
   *[other] Exported { $count } solutions to { $path }.
}
exported-families = { $count ->
    [one] Exported 1 distinct solution to { $path }.
   *[other] Exported { $count } distinct solutions to { $path }.
}
loss-blocked = the { $format } format does not hold the blocked squares
loss-size = the { $format } format does not hold the size of this board
loss-blocked-and-size = the { $format } format does not hold the blocked squares or the size of this board
write-empty-sheet = There is no solution to put on a sheet.
write-stopped = Writing was stopped. A file is never left half written.
write-no-clipboard = Nothing was copied: the clipboard cannot be reached. File > Save still works.
write-two-in-row = The array format cannot hold two queens in one row.
write-too-large = This goes up to size { $largest }, and the board has size { $size }.
write-failed = Cannot write { $path }.
write-exists = { $path } exists. To replace it, choose it by its whole name.
write-misnamed = Nothing was saved: { $path } is named like another kind of file. End the name in .{ $extension }.

## Dialogs

button-ok = OK
button-cancel = Cancel
button-close = Close
button-back = Back

spoiler-title = Show the solution?
spoiler-text = That ends this puzzle, with no best time.
spoiler-text-today = That ends this puzzle, with no best time and no day for your streak.
spoiler-confirm = Show it
export-title = Export
export-subject = { $subject ->
   *[board] This board
    [solutions] All solutions
    [worksheet] A worksheet
    [diagram] The tree
    [chart] The chart
    [program] The program
    [code] The puzzle's code
    [result] Your result
    [report] The report
    [table] The table
}
export-preview = Preview
export-first-page = This is the first of { $pages } pages.
export-only-start = This is how the file starts. The list goes only to a file, as it can be very long.
export-save = Save…
export-copy = Copy

large-export-title = Export them all?
export-uncounted = There are too many solutions to count quickly, so the file may fill the disk. You can stop at any time.
export-bulk = { $count } solutions make a file of over { $gigabytes } GB.
export-confirm = Export

quitting-title = Still writing
quitting-text = The window closes as soon as the file is written.
quitting-confirm = Quit without it

alert-title = Please note
alert-job-failed = A background job failed: { $cause }. Your board is safe.
alert-not-saved = Changes in this window are not being saved.
alert-set-aside = The file was set aside as { $path }.
alert-stuck = The file cannot be set aside.
state-unreadable = The saved state could not be read.
state-damaged = The saved state is damaged.
state-partly-damaged = Part of the saved state is damaged. The rest has been restored.
state-last-save-lost = The last save is damaged. The one before it has been restored.
state-newer = The saved state is from a newer release.
