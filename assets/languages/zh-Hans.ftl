### Simplified Chinese. en.ftl explains the arguments.
###
### 皇后 queen, 局面 position, 冲突 conflict, 解 solution, 独立解 distinct solution, 死局 dead end,
### 禁放格 blocked square, 可用格 free square, 标记 mark, 谜题 puzzle, 回溯 backtracking.

language-name = 简体中文
app-name = N 皇后

## Help

help-title = 规则与按键
help-rules =
    这是八皇后问题的推广：棋盘有几行，就放几个皇后，使任意两个皇后都不在同一行、同一列或同一对角线上。禁放格不能放皇后，但不会挡住攻击。标记只是你自己的笔记。在谜题中，金色的皇后是给定的，解有且只有一个。通过旋转或翻转能互相得到的解，只算一个独立解。
help-regions = 区域谜题中，每行、每列、每个区域各有一个皇后，任意两个都不相邻，斜向也不行。对角线不再攻击更远的格子。
help-version = N 皇后 { $version }
help-everywhere = 通用
help-board = 棋盘上
help-copy = 复制棋盘
help-previous = 上一个解
help-first = 第一个解
help-last = 最后一个解
help-faster = 加快
help-slower = 减慢
help-guess-backtrack = “轮到你了”：回答它会回溯
tab-play = 摆棋
tab-puzzles = 谜题
tab-learn = 学习

keys-place = 单击、空格键
help-place = 放置或移走皇后；拖动可以移动
keys-mark = 右击、X
help-mark = 标记格子；拖动可以连续标记
help-block = 设为禁放格
keys-cursor = 方向键
help-cursor = 移动光标；按住 Shift 一次移动十格
help-follow = 按提示走这一步
keys-click = 单击
help-cycle = 区域棋盘上依次为：叉、皇后、空
help-brush = 编辑器中：选择颜色
keys-fill = 右键单击、回车键
help-fill = 编辑器中：填充整片
keys-zoom = 滚轮
help-zoom = 缩放大棋盘；拖动可以平移
help-run = 播放或暂停
help-enlarge = 放大棋盘，再按则放大搜索树或图表
help-menus = 打开菜单
help-focus = 转到控件，以及回到棋盘
help-stop = 停止正在进行的任务

## The board, for screen readers and tooltips

board-name = 棋盘，{ $size }×{ $size }
square-with-state = { $square }：{ $state }
square-in-region = { $square }：{ $state }，{ $unit }
square-empty = 空格
square-attacked = 空，受攻击
square-marked = 已标记
square-blocked = 禁放格
square-queen = 皇后
square-queen-in-conflict = 皇后，有冲突
square-given-queen = 给定的皇后
square-given-queen-in-conflict = 给定的皇后，有冲突
square-solvers-queen = 求解器的皇后
square-faded-queen = 空格，你的皇后未被保留
square-empty-counted = 空格，{ $count } 个解
square-marked-counted = 已标记，{ $count } 个解

## Learn

learn-by-rows = 逐行回溯，用矩阵
learn-by-columns = 逐列回溯，用数组
learn-play = 播放
learn-pause = 暂停
learn-restart = 重新开始
learn-back = 后退一步
learn-step = 前进
learn-step-back = 后退
learn-forward = 前进一步
learn-next-solution = 下一个解
learn-next-backtrack = 下一次回溯
learn-next-failure = 下一次失败
learn-next-setback = 下一次回溯或失败
learn-speed = 速度
learn-algorithm = 算法与速度
learn-steps-a-second = { $count } 步/秒

step-start-by-rows = 回溯法逐行放置皇后，在每一行依次尝试各列。
step-start-by-columns = 回溯法逐列放置皇后，在每一列依次尝试各行。
step-place = 放置 { $square }：已放的皇后都攻击不到它。
step-reject-same-column = 排除 { $square }：{ $queen } 和 { $square } 的列号都是 { $value }。
step-reject-same-difference = 排除 { $square }：{ $queen } 和 { $square } 的“行号 − 列号”都是 { $value }。
step-reject-same-sum = 排除 { $square }：{ $queen } 和 { $square } 的“行号 + 列号”都是 { $value }。
step-reject-same-row = 排除 { $square }：行号[{ $column }] 也是 { $row }。
step-reject-same-distance = 排除 { $square }：它与 { $queen } 的行差和列差都是 { $distance }。
step-backtrack = 回溯：{ $square } 之后的可能都已试过，撤回这个皇后。
step-solution-by-rows = 第 { $number } 个解：每一行都有皇后了。
step-solution-by-columns = 第 { $number } 个解：每一列都有皇后了。

learn-enlarge = 占满窗口（F）
learn-shrink = 恢复布局（F）
quiz-title = 轮到你了
quiz-tip = 预测搜索的每一步
quiz-question = 单击算法放下一个皇后的格子，或者回答它会回溯（B）。
quiz-backtracks = 它会回溯
quiz-score = 答对 { $right } / { $asked }
quiz-right = 答对了。
quiz-wrong = 不对。
quiz-in-order = 它按顺序尝试，每个格子只试一次。
quiz-other-level = 它接下来填的是{ $unit }。
learn-seed = 种子
seed-refused = 种子须为整数，例如 7。
learn-start-from-play = 从“摆棋”的局面开始
learn-start-empty = 从空棋盘开始
learn-to-log = 转到所粘贴日志的那一步
learn-start-needs-peace = “摆棋”的棋盘上须有皇后或禁放格，没有冲突，且大小不超过 32。
learn-start-needs-full-board = “摆棋”的棋盘须每行或每列各有一个皇后，且没有禁放格。
busy-replaying = 正在跳到那一步…
busy-comparing = 正在比较各算法…

kind-systematic = 系统搜索
kind-local = 局部搜索
algorithm-name = { $name ->
   *[backtracking] 回溯法
    [forward-checking] 前向检查
    [mrv] 最少剩余值 MRV
    [hill-climbing] 爬山法
    [sideways] 允许侧移的爬山法
    [min-conflicts] 最小冲突法
    [annealing] 模拟退火
    [genetic] 遗传算法
}
parameter-sideways = 最多连续侧移 { $count } 次。
parameter-moves = 每轮最多移动 { $count } 次。
parameter-cooling = T 从 { $start } 开始，每步乘以 { $factor }，低于 { $end } 即为温度过低。
parameter-breeding = 共 { $members } 个棋盘，最优的 { $kept } 个保留到下一代。{ $percent }% 的后代发生变异。每轮最多 { $generations } 代。
knob-cooling = 降温速度
knob-population = 种群大小
knob-mutation = 变异率

step-start-forward-checking = 前向检查会划掉每个皇后攻击的格子，因此某一行无格可用时能立即发现。
step-start-mrv = 与前向检查相同，但总是先填剩余格子最少的一行。
step-start-hill-climbing = h 表示有多少对皇后互相攻击。格中数字是把皇后移到那里之后的 h。爬山法总取最小的。
step-start-sideways = 与爬山法相同，但也接受 h 不变的移动，以便越过平台。
step-start-min-conflicts = 最小冲突法反复把一个受攻击的皇后移到受攻击最少的格子。h 表示有多少对皇后互相攻击。
step-start-annealing = 模拟退火随机尝试移动，接受更差移动的概率随 T 降低而减小。h 表示有多少对皇后互相攻击。
step-start-genetic = 由适应度高的棋盘繁殖后代。适应度表示有多少对皇后互不攻击。“变量”中可以看到种群。
step-place-and-strike = 放置 { $square }，并从未填的各行中划掉它攻击的格子。
step-place-in-tightest = 放置 { $square }：第 { $row } 行剩余的格子最少。划掉它攻击的格子。
step-wipe-out = 死局：{ $unit }的格子已全部被划掉。
step-done = 结束。所有选择都已试过，共找到 { $count } 个解。
step-pick = 选中受攻击的皇后 { $square }。数字是{ $unit }各格受到的攻击数。
step-stay = 皇后 { $square } 不动，因为没有受攻击更少的格子。
step-move = 从 { $from } 移到 { $to }：h 由 { $before } 变为 { $cost }。
step-sideways = 从 { $from } 侧移到 { $to }：h 仍为 { $cost }。
step-worse-taken = 从 { $from } 移到 { $to }，尽管 h 增加 { $change }。接受的概率为 { $chance }。
step-worse-refused = 不从 { $from } 移到 { $to }，因为 h 会增加 { $change }。接受的概率为 { $chance }。
step-select = 选择棋盘 { $first } 和 { $second } 作为双亲。图中是前者。
step-cross = 在第 { $cut } 个皇后之后交叉：后代的前段来自一方，其余来自另一方。适应度为 { $fitness }。
step-mutate = 变异：从 { $from } 移到 { $to }。后代的适应度现为 { $fitness }。
step-no-mutation = 没有变异：后代原样进入下一代。
step-generation = 后代成为新的种群。图中是最优者，适应度为 { $fitness }。
step-local-minimum = 局部极小：h 为 { $cost }，任何移动都不能使它减小。
step-plateau = 平台：h 仍为 { $cost }，侧移次数已用完。
step-cold = 温度过低，h 仍为 { $cost }。
step-out-of-steps = 这一轮的步数已用完，没有找到解。
step-restart = 从新的棋盘重新开始，h = { $cost }。
step-solved = 摆放正确：h 为 0，没有皇后互相攻击。
step-gave-up = 未能判定：重新开始 { $count } 次仍未找到解。局部搜索无法证明无解。

code-by-rows =
    求解(行)：
      若 行 = N：输出；返回
      对 列 从 0 到 N-1：
        若 受攻击(行, 列)：跳过
        棋盘[行][列] ← 1
        求解(行 + 1)
        棋盘[行][列] ← 0
    受攻击(行, 列)：
      对每个皇后 (r, c)：
        若 c = 列：返回 是
        若 r-c = 行-列：返回 是
        若 r+c = 行+列：返回 是
      返回 否
code-by-columns =
    求解(列)：
      若 列 = N：输出；返回
      对 行 从 0 到 N-1：
        若 受攻击(行, 列)：跳过
        行号[列] ← 行
        求解(列 + 1)
        行号[列] ← 无
    受攻击(行, 列)：
      对每个皇后 (r, c)：
        若 r = 行：返回 是
        若 |r-行| = |c-列|：
          返回 是
      返回 否
code-forward-checking =
    求解()：
      若没有未填的行：输出；返回
      行 ← { $choice }
      对 剩余[行] 中的每个 列：
        放置 (行, 列)
        从 剩余[] 中划掉它攻击的格子
        若每个未填的行都还有格子：
          求解()
        移走它；恢复 剩余[]
code-top-row = 最上面未填的行
code-tightest-row = 剩余格子最少的行
code-hill-climbing =
    棋盘 ← 随机摆满的棋盘
    重复：
      若 h = 0：输出；停止
      找出使 h 最小的移动
      若没有改进：重新开始
      执行该移动
code-sideways =
    棋盘 ← 随机摆满的棋盘
    重复：
      若 h = 0：输出；停止
      找出使 h 最小的移动
      若变得更差：重新开始
      若连续侧移过多：重新开始
      执行该移动
code-min-conflicts =
    棋盘 ← 贪心摆满的棋盘
    重复：
      若 h = 0：输出；停止
      若步数用完：重新开始
      选一个受攻击的皇后
      数出它可去的各格受到的攻击
      把它移到受攻击最少的格子
code-annealing =
    棋盘 ← 随机摆满的棋盘
    重复：
      若 h = 0：输出；停止
      若温度 T 过低：重新开始
      降低 T
      d ← 一个随机移动使 h 增加的量
      若 d ≤ 0：执行该移动
      否则：以概率 e^(-d/T) 执行
code-genetic =
    种群 ← 随机的棋盘
    重复：
      若有 h = 0 的：输出；停止
      若已达最大代数：重新开始
      对每个要产生的后代：
        从较优的一半中选 2 个
        在随机位置交叉
        可能移动一个皇后
      种群 ← 最优者 + 后代

counter-checks = 检查
counter-cost = 代价 h
counter-moves = 移动
counter-restarts = 重新开始
counter-temperature = 温度
counter-fitness = 适应度
counter-generations = 进化代数

pane-tree = 搜索树
pane-cost = 代价
pane-code = 代码
pane-memory = 变量
pane-compare = 比较
timeline-name = 时间轴
timeline-step = 第 { $step } 步
timeline-step-of = 第 { $step } 步，共 { $last } 步
tree-empty = 搜索树将在这里生长。
tree-key = 三角形：已搜完的部分及其节点数
diagram-title = { $algorithm }，{ $size }×{ $size }，第 { $step } 步
tree-levels-rows = 每一层是一行，数字是该行皇后所在的列。
tree-levels-columns = 每一层是一列，数字是该列皇后所在的行。
tree-levels-chosen = 每个节点是一个皇后，标有它的行和列。
legend-open = 当前在棋盘上
legend-solution = 解
legend-dead-end = 死局
legend-rejected = 被排除的格子
legend-folded = 已搜完的子树
tree-whole = 完整的搜索树
tree-rejected = 在树中显示被排除的格子
tree-too-large = 大小超过 8 时，请单击三角形来展开。
node-open = { $square }：正在棋盘上
node-dead-end = { $square }：死局
node-solution = { $square }：一个解
node-finished = { $square }：从这里起放置了 { $nodes } 次，找到 { $solutions } 个解
costs-title = 每一步的代价 h
costs-sample = 第 { $step } 步：h = { $cost }
memory-squares-left = 剩余的格子
population-title = 种群，按适应度从高到低排列。解的适应度为 { $fitness }。
compare-all = 找出全部的解
compare-again = 重新比较
compare-stopped = 已停止
compare-boards = 每个解评估的棋盘数
compare-solutions = { $count } 个解
compare-share = { $runs } 轮中 { $solved } 轮
compare-placed = 放置 { $placed } 次，检查 { $checks } 次
compare-steps = { $unit ->
    [generations] 成功 { $solved } 代，失败 { $failed } 代
   *[moves] 成功移动 { $solved } 次，失败 { $failed } 次
}
compare-explained = 越少越好，失败的运行也计算在内。条形的每一格是前一格的十倍。
compare-too-large = 大小上限为 { $size }
compare-out-of-time = * { $seconds } 秒后超时：这些是到那时为止的数字。

code-current-line = 当前行：{ $line }
code-finished = 程序已结束。
code-pseudocode = 伪代码
code-copy = 复制程序

memory-call-stack = 调用栈：{ $depth }
memory-board = 棋盘
memory-array = { $by ->
    [column] 行号
   *[row] 列号
}
memory-call = 求解({ $argument })
memory-choice = { $by ->
    [column] { $call } 行 ← { $choice }
   *[row] { $call } 列 ← { $choice }
}

counter-tried = 尝试
counter-placed = 放置
counter-backtracks = 回溯
counter-solutions = 解
counter-with-value = { $name }：{ $value }

chart-title = 各层的放置次数
chart-with-values = 各层的放置次数：{ $values }
chart-bar = 第 { $depth } 层：放置了 { $count } 次

## Pieces that many sentences use

sentences = { $first }{ $second }
clauses = { $first }；{ $second }
parts = { $first }，{ $second }
full-stop = { $clause }。
list-start = { $items }、{ $next }
list-end = { $items } 和 { $last }
counts-end = { $items }，{ $last }
list-or = { $items } 或 { $last }
list-cut = { $items } 及另外 { $more } 处
unit-rows = { $count ->
   *[other] 第 { $names } 行
}
unit-columns = { $count ->
   *[other] 第 { $names } 列
}
unit-regions = { $count ->
   *[other] 第 { $names } 区域
}
unit-colors = { $count ->
   *[other] { $names }区域
}
color-name = { $color ->
    [red] 红色
    [orange] 橙色
    [brown] 棕色
    [yellow] 黄色
    [olive] 橄榄色
    [lime] 黄绿色
    [green] 绿色
    [turquoise] 青色
    [blue] 蓝色
    [purple] 紫色
    [pink] 粉色
    [white] 白色
   *[grey] 灰色
}
color-letter = （{ $letter }）
chain-step = { $unit }只能放 { $square }
chain-then = { $earlier }，接着{ $next }

## Times

time-seconds = { $count }{"\u00A0"}秒
time-minutes = { $count } 分钟
time-minutes-seconds = { $minutes } 分 { $seconds } 秒
time-hours-minutes = { $hours } 小时 { $minutes } 分
time-hours = { $count } 小时
time-days = { $count } 天
time-years = { $count } 年

## Why a position has no completion

conflict-in-row = { $first } 和 { $second } 在同一行
conflict-in-column = { $first } 和 { $second } 在同一列
conflict-in-diagonal = { $first } 和 { $second } 在同一对角线上
conflict-in-region = { $first } 和 { $second } 同在{ $unit }
conflict-at-corner = { $first } 和 { $second } 斜向相邻
conflicts-more = 另有 { $count } 处冲突
problem-conflict = 冲突：{ $cause }。
problem-dead-end = 死局：{ $cause }。
dead-end-size = { $size }×{ $size } 的棋盘无解
dead-end-blocked = 仅这些禁放格就已使棋盘无解
dead-end-regions = 这个棋盘无解
dead-end-no-square = { $unit }已没有可用格
dead-end-chain = { $chain }，于是{ $unit }没有可用格了
dead-end-after-others = 排除被其他行列占满的格子之后，{ $crowd }
crowd-in-units = { $units }的可用格都在{ $within }之内
crowd-on-diagonals = { $units }的可用格只分布在 { $count } 条对角线上
dead-end-cases = { $unit }的可用格都不行：{ $cases }
case-leaves-none = 放在 { $queen }，{ $unit }就没有可用格
case-forces = 放在 { $queen }，就必须放 { $forced }，{ $unit }便没有可用格
dead-end-queens = { $count ->
    [1] 没有哪个解包含这个皇后
   *[other] 没有哪个解包含这 { $count } 个皇后
}

## Solutions

solutions-searching = 正在搜索…
solutions-seeking = 正在查找第 { $number } 个…
solution-title = 第 { $number } 个解
solution-title-of-total = 第 { $number } 个解，共 { $total } 个
solution-title-so-far = 第 { $number } 个解，已数出 { $total } 个
solution-title-closest = { $number ->
    [1] 最接近的解
   *[other] 最接近的解（第 { $number } 个）
}
solution-title-close = { $number ->
    [1] 较接近的解
   *[other] 较接近的解（第 { $number } 个）
}
solution-title-own = 你的解
solutions-own = 这就是你棋盘上的解。
solutions-keep-all = { $count ->
    [1] 这些解都保留了你在 { $squares } 的皇后。
   *[other] 这些解都保留了你的 { $count } 个皇后。
}
solutions-only-one-keeps = { $count ->
    [1] 只有这个解保留了你在 { $squares } 的皇后。
   *[other] 只有这个解保留了你的 { $count } 个皇后。
}
solutions-keep-some = { $placed ->
    [1] 没有哪个解在你选的格子上有皇后。
   *[other] 没有哪个解能保留你全部 { $placed } 个皇后。这个解保留了 { $kept } 个。
}
solutions-closer-may-exist = 也许还有更接近的解。
solutions-avoid-blocked = 皇后都避开了禁放格。
solutions-unordered = 棋盘这么大时，解不按特定顺序排列。
solutions-of-empty-board = 任意两个皇后都不在同一行、同一列或同一对角线上。
solutions-distinct-count = 它们由 { $count } 个独立解旋转或翻转而来。
solutions-distinct-only = 这些是独立解：彼此不能通过旋转或翻转得到。
distinct-explained = 通过旋转或翻转能互相得到的解，只算一个独立解。

browse-previous = 上一个
browse-number = 跳到序号
browse-next = 下一个
browse-back = 回到我的皇后
browse-back-to-empty = 回到我的棋盘
browse-back-tip = 把这个解从棋盘上撤下（Esc）
browse-distinct-only = 跳过旋转和翻转

number-not-whole = 请输入从 1 起的整数，例如 37。
number-past-the-end = 序号超出范围：一共只有 { $length } 个解。
number-out-of-reach = 棋盘这么大时，只能浏览前 { $count } 个。

count-time = 计数用时：{ $time }。
count-start = 全部计数（约 { $time }）
count-resume = 继续计数

## Play

queens-placed = 已放 { $placed }/{ $size } 个皇后
headline-goal = 放置 { $size } 个皇后
headline-to-go = 还差 { $count } 个皇后
headline-conflicts = { $count } 处冲突
headline-can-finish = 可以完成
headline-dead-end = 死局
headline-no-solution = 无解
headline-undecided = 尚无结论
headline-try = 试试 { $square }
headline-solved = 完成了！
headline-rules = 规则
headline-ended = 谜题已结束
headline-on-track = 目前没有错
headline-mistake = 有地方不对
rule = 任意两个皇后都不能在同一行、同一列或同一对角线上。
rule-begin = 单击格子即可开始。
how-to-play = 点击皇后可将其移除，也可以拖动它。
how-to-zoom = 滚动滚轮可以放大看清格子。
rule-classic = 放置 { $size } 个皇后，使任意两个都不在同一行、同一列或同一对角线上。
rule-clues = 带锁的皇后是给定的。禁放格不能放皇后，但不会挡住攻击。
rule-regions = 每行、每列、每个区域各放一个皇后。任意两个都不能相邻，斜向也不行。对角线不攻击更远的格子。
rule-several = 这个棋盘有多个解。
rule-undecided = 简短的搜索未能确定这个棋盘有几个解。
rule-check-letters = 也许有格子抄错了。编辑时或许能看出在哪里。

finish-ranked = 这是 { $total } 个解中的第 { $number } 个。
finish-unranked = { $size } 个皇后，没有冲突。
finish-new = 你的收藏又多了一个。
finish-completing = 连同它的旋转和翻转，这个大小的解你已经集齐了。
finish-known = 你的收藏里已经有它，或它旋转、翻转后的样子。
finish-adopted = 想收藏一个解，请从空棋盘摆起。
finish-advised = 亲手放下最后一个皇后，就能收藏它。
finish-next-size = 试试 { $size }×{ $size }
finish-another = 再找一个
collection-title = 你找到的独立解：{ $found } / { $total }
options = 选项
tool-title = 单击时放置

tool-queen = 皇后
tool-mark = 标记
tool-block = 禁放格
tool-mark-explained = 现在单击会标记格子。标记只是你自己的笔记。
tool-block-explained = 现在单击会设置禁放格。它不能放皇后，但不会挡住攻击。
tool-back-to-queens = 改回放置皇后
show-title = 显示
show-conflicts = 冲突
show-attacked = 受攻击的格子
show-ruled-out = 已排除的格子
show-letters = 区域的字母
show-clock = 计时
show-one-click = 单击即放置皇后
show-completions = 经过每格的解数
check-every-move = 每步都检查

refused-blocked = { $square } 是禁放格，不能放皇后。
refused-given = { $square } 上的皇后是谜题给定的，不能移动。
refused-occupied = { $square } 上已经有皇后了。
refused-clues = 谜题的禁放格不能更改。

heat-too-open = 空位太多，无法计数。请再放几个皇后。
heat-no-free-square = 没有可用格。
heat-no-completion = 所有可用格都没有解。
heat-counting = 正在计数…
heat-stopped = 已停止，还有格子没有计数。
heat-all-equal = 每个着色的格子都有 { $count } 个解。
heat-most = { $count } 个解
heat-most-so-far = 目前最多 { $count } 个解

## Check

check-running = 正在检查…
check-stopped = 搜索在得出结论前停止了。
check-gave-up = 既没有找到解，也未能证明无解。
check-ways = 一共有 { $count } 种摆法。
check-counting-ways = 正在数有几种摆法…
check-undecided = 尚无结论：既没有找到解，也未能证明无解。
check-solved = 摆放正确。
check-on-track = 你的皇后和标记都符合一个解。
check-slow-to-count = 数清所有摆法需要很长时间。
check-remove = { $count ->
    [1] 移走 { $squares } 上的皇后就能完成。
   *[other] 移走 { $count } 个皇后就能完成。
}
check-fewer-may-do = 也许不必移走这么多。
check-no-repair-found = 时间不够，未能找出该移走哪些皇后。
dead-end-all-attacked = { $unit }的每一格都受到攻击。
no-solution-at-size = { $size ->
    [2] 在 2×2 的棋盘上，一个皇后就能攻击其余所有格子，放不下第二个。
   *[other] 在 { $size }×{ $size } 的棋盘上，两个互不攻击的皇后就会攻击其余所有格子，放不下第三个。
}
no-solution-because = 禁放格太多：{ $reason }。
no-solution-blocked = 这个大小的每个解都要用到某个禁放格。
repair-button = 移走 { $count } 个皇后

## Hint

hint-solved = 摆放已经正确，不需要提示了。
suggest-only-square = 这是{ $unit }唯一的可用格。
suggest-every-way = { $total ->
    [1] 唯一的摆法在这里有皇后。
   *[other] 全部 { $total } 种摆法在这里都有皇后。
}
suggest-some-ways = { $total } 种摆法中，有 { $through } 种在这里有皇后。
suggest-can-finish = 在这里放皇后，仍然可以完成。
hint-then-finish = 移走标出的 { $count } 个皇后就能完成。
hint-place = 在 { $square } 放皇后，局面仍然可以完成。
hint-remove-queen = { $count ->
    [1] 请移走 { $square } 上的皇后。
   *[other] 需要移走 { $count } 个皇后，请先移走 { $square } 上的。
}
hint-some-wrong-queen = 至少有一个皇后放错了。按“提示”可以看到是哪个。
hint-some-wrong-mark = 至少有一个标记挡住了该放的皇后。按“提示”可以看到是哪个。
hint-wrong-mark = { $square } 上的标记是错的。
hint-wrong-mark-because = { $square } 上的标记是错的。有了它，{ $reason }。
hint-again = 再按一次“提示”可以看到理由。
look-only-square = 看看{ $unit }：哪些格子还可用？
look-wipe-out = 看看{ $unit }的可用格。皇后放在哪里会把它们全部排除？
look-confinement = { $count ->
    [1] 看看{ $units }。它的可用格都在哪里？
   *[other] 把{ $units }放在一起看。它们的可用格都在哪里？
}
look-what-if = 设想在 { $squares } 放皇后，再看看接着必须怎么放。
reason-only-square = { $unit }只剩 { $square } 一个可用格，皇后只能放在那里。
reason-wipe-out = 如果在 { $squares } 放皇后，{ $unit }就没有可用格了。
reason-confinement = { $count ->
    [1] { $units }的可用格都在{ $within }之内，所以那里不能再放别的皇后
   *[other] { $units }的可用格都在{ $within }之内。这 { $count } 个皇后会把它们占满，所以那里不能再放别的皇后
}
reason-what-if = 如果在 { $squares } 放皇后，{ $chain }，那样{ $unit }就没有可用格了。
follow-place = 放置 { $square }
follow-remove = { $count ->
    [1] 移走 { $squares } 上的皇后
   *[other] 移走 { $count } 个皇后
}
follow-mark = { $count ->
    [1] 标记 { $squares }
   *[other] 标记这 { $count } 格
}
follow-unmark = 取消标记 { $square }
follow-tip = 走这一步（M）

## Puzzles

level-name = { $level ->
   *[easy] 简单
    [medium] 中等
    [hard] 困难
    [expert] 专家
}
kind-regions = 区域
kind-classic = 经典
puzzle-title = { $level ->
   *[easy] 简单谜题
    [medium] 中等谜题
    [hard] 困难谜题
    [expert] 专家谜题
}
puzzle-title-ungraded = 未分级的谜题
puzzle-today = 今日谜题
puzzle-in-brief = { $level ->
    [easy] { $name }，简单，{ $size }×{ $size }
    [medium] { $name }，中等，{ $size }×{ $size }
    [hard] { $name }，困难，{ $size }×{ $size }
    [expert] { $name }，专家，{ $size }×{ $size }
   *[none] { $name }，{ $size }×{ $size }
}
puzzle-start = 开始
puzzle-clock-starts = 点击开始后才计时。
puzzle-clock-stopped = 计时已暂停。
puzzle-try-easy = 先试一道 { $size }×{ $size } 的简单题
puzzle-resume = 继续
puzzle-pause = 暂停
streak = { $days ->
    [0] 完成今日谜题，开始连胜
   *[other] 已连续完成 { $days } 天
}
puzzle-paused = 已暂停
puzzle-aided = { $hints ->
    [0] 使用了辅助，不计入最佳成绩
   *[other] 提示 { $hints } 次，不计入最佳成绩
}
puzzle-late = 已过期，不计入连续天数
puzzle-replay = 重做不计入最佳成绩
puzzle-keeps-no-times = 这个棋盘不计最佳成绩
puzzle-over = 计时已停止。点击“清空”可重新开始。
puzzle-set-aside = 未完成的谜题已存入日历。
puzzle-best-time = 最佳成绩 { $time }
puzzle-no-best-time = 还没有最佳成绩
puzzle-new = 新谜题
puzzle-hint-tip = 先指出该看哪里，再说明理由（H）。用过之后不计最佳成绩。
puzzle-check-tip = 目前都对吗？（C）用过之后不计最佳成绩。
puzzle-bookmark = 书签
bookmark-set = 已设置书签。之后放的皇后会带问号，“选项”中的“退回书签”可以移走它们。
puzzle-back = 退回书签
puzzle-show-solution = 显示答案…
puzzle-copy-result = 复制成绩
puzzle-result = N 皇后（{ $summary }）。{ $praise } { $code }
puzzle-next = 下一题
puzzle-copy-code = 复制谜题代码
puzzle-draw = 自己的谜题
puzzle-draw-tip = 画一个谜题，或粘贴其他应用中谜题的截图
puzzle-edit = 编辑这个谜题
calendar = 日历
calendar-month = { $year } 年 { $month } 月
calendar-weekdays = 一 二 三 四 五 六 日
calendar-others = 其他谜题
calendar-earlier = 上个月
calendar-later = 下个月
past-replay = 重做
past-unfinished = 未完成，{ $time }
past-aided = { $time }，有辅助
past-revealed = 看了答案
best-times-title = 最佳成绩
worksheet-answers = 答案

## The editor

headline-doubt = 请核对识别结果
editor-title-several = 有多个解
editor-title-unique = 唯一解
your-picture = 你的图片
editor-play = 开始解题
editor-begin = 粘贴谜题的截图，或者选一种颜色来画出区域。
editor-open-picture = 打开截图…
editor-unpainted = 还有 { $count } 格没有颜色。
editor-missing = 还缺 { $count } 个区域。
editor-compare = 如果和你的图片一致，就可以开始解题了。
editor-doubtful = 请查看标出的格子，把不对的重新上色。
editor-unique = { $level ->
    [easy] 这是一道简单的谜题。
    [medium] 这是一道中等难度的谜题。
    [hard] 这是一道困难的谜题。
    [expert] 这是一道专家级的谜题。
   *[none] 解这道题需要超出专家级的推理。
}
editor-solution = 第 { $number } 个解：{ $squares }
editor-several = 这个棋盘有多个解，而好的谜题只有一个解。
editor-make-unique = 让解唯一
editor-make-unique-tip = 把几个格子划给其他区域，使棋盘只剩一个解
editor-handover = { $squares } 划给{ $unit }
editor-made-unique = 已调整：{ $handovers }。可以撤销。
editor-not-made-unique = 短时间的搜索没有找到能只留下一个解的小改动。区域越小，解往往越少。
editor-copy-code = 复制代码

praise-best-time = 谜题完成，用时 { $time }，这是你的最佳成绩。
praise-unaided = 谜题完成，用时 { $time }。
praise-with-help = 谜题完成，用时 { $time }，使用了辅助。
praise-again = 再次完成谜题，用时 { $time }。
praise-revealed = 已显示答案。
praise-with-hints = 谜题完成，用时 { $time }，使用了 { $hints } 次提示。

## The panel's controls

size-label = 大小
size-slider = 棋盘大小
size-box = 输入大小
size-refused = 大小必须是 { $smallest } 到 { $largest } 之间的整数。
solve = 求解
solve-next = 下一个解
solve-tip = 显示保留你的皇后的解，再按则显示下一个（S）
stop = 停止
check = 检查
check-tip = 这个局面还能完成吗？（C）
hint = 提示
hint-tip = 指出下一步的好走法（H）
hint-place-button = 放置
hint-remove-button = 移走
hint-apply-button = 照做
hint-move-tip = 走这一步（H）
undo = 撤销
redo = 重做
clear = 清空

## The menus

format-grid = 网格
format-array = 数组
format-matrix = 矩阵
format-pairs = 坐标对
format-chess = 棋格名
format-fen = FEN
format-json = JSON
format-text = 文本

menu-file = 文件
menu-open = 打开…
menu-export = 导出…
menu-check-output = 检查程序的输出…
menu-save-board = 保存棋盘…
menu-full-screen = 全屏
menu-quit = 退出
menu-edit = 编辑
menu-paste = 粘贴
menu-view = 视图
menu-theme = 主题
menu-animations = 动画效果
menu-language = 语言 / Language
language-system = 跟随系统
theme-system = 主题跟随系统
theme-light = 浅色
theme-dark = 深色
zoom-in = 放大
zoom-out = 缩小
zoom-whole = 显示全部
text-larger = 放大文字
text-smaller = 缩小文字
text-default = 正常字号
menu-help = 帮助

## Tips and progress

how-to-mark = 单击放置皇后。右击可以标记不能放皇后的格子，拖动可以连续标记。
how-to-cycle = 单击一次画叉，再单击一次放置皇后。拖动可以连续标记或擦除。
list-empty-explained = 再次粘贴即可检查新的输出。你自己的局面仍然保留。
class-explained = 单击一行可查看该学生的原始输出。不会运行任何程序。
how-to-paint = 选一种颜色再涂色。右键填充一片区域。
learn-keys = 空格键播放或暂停，方向键单步执行，N 运行到下一个解，F 放大棋盘或搜索树。

busy-reading = 正在读取并检查文本…
busy-writing = 正在写入…
busy-exporting = { $count ->
    [0] 正在导出…
   *[other] 正在导出：已写入 { $count } 个解。
}
busy-hinting = 正在寻找提示…
busy-counting = 正在统计解的个数…
busy-counting-squares = 正在统计每格的解数…
busy-making-puzzle = 正在生成谜题…
progress-name = 进度
progress-share = { $percent }%
progress-share-and-time = { $percent }%，还需 { $time }

## A pasted list of boards

list-use = 使用这个棋盘
list-title = 已检查的棋盘
list-headline = { $boards ->
    [0] 没有棋盘
   *[other] { $boards } 个棋盘中 { $solved } 个是解
}
list-only-problems = 只看有问题的
list-report = 报告…
report-cut = 另有 { $count } 个问题没有列出。
list-return = 回到棋盘列表
list-sizes = { $count } 种大小中，有 { $right } 种完整且正确。
list-paste-log = 然后把输出粘贴到“学习”页。
list-totals = 共 { $count } 个棋盘：{ $outcomes }。
list-totals-of-size = 大小为 { $size } 的棋盘共 { $count } 个：{ $outcomes }。
total-solved = { $duplicates ->
    [0] { $count } 个正确
   *[other] { $count } 个正确（其中 { $duplicates } 个重复）
}
total-wrong = { $count } 个错误
total-unfinished = { $count } 个未完成
total-undecided = { $count } 个尚无结论
total-unreadable = { $count } 个无法读取
missing-counted = { $count ->
    [0] 没有遗漏的解
   *[other] 遗漏了 { $count } 个解
}
missing-narrowed = { $missing }（只算避开 { $blocked } 个禁放格的解）
missing-regions = 区域棋盘不统计遗漏的解
missing-out-of-reach = 解的总数无法很快算出，因此没有统计遗漏的解
summary-no-board = { $solutions ->
    [0] 没有找到大小为 { $size } 的棋盘，而这个大小本来就无解
   *[other] 没有找到大小为 { $size } 的棋盘：{ $solutions } 个解中有 0 个
}
summary-no-board-uncounted = 没有找到大小为 { $size } 的棋盘
summary-families = 它们正好是全部独立解，不含旋转和翻转。
claim-right = 文本行 { $line } 的总数 { $count } 是对的。
claim-families = 文本行 { $line } 的总数 { $count } 是独立解的个数。
claim-wrong = 文本行 { $line } 的总数是 { $count }，但解的个数是 { $solutions }。
claim-unchecked = 文本行 { $line } 的总数 { $count } 没有核对。
line-unexplained = 文本行 { $line } 有一个无法解释的数字，它不是正确的总数：“{ $text }”。
line-contradicts = 文本行 { $line } 与其余输出矛盾：“{ $text }”。
line-lacks-total = 文本行 { $line } 提到了总数，却没有给出整数：“{ $text }”。
line-is-source = 文本行 { $line } 是源代码，而不是输出：“{ $text }”。
line-other-board = 从文本行 { $line } 开始的棋盘不是解，但可能是搜索的中间步骤：“{ $text }”。
row-board = 棋盘 { $number }（文本行 { $line }）
row-missing = 遗漏
row-size = 大小 { $size }
row-with-remark = { $name }：{ $remark }
remark-duplicate = 与棋盘 { $number } 重复。
remark-unfinished = 未完成：已放 { $placed }/{ $size } 个皇后。
remark-quote = 原文是“{ $text }”。

## What the mistakes in a list have in common

pattern-nothing = 程序没有输出任何棋盘。
pattern-crashed = 程序崩溃了。文本行 { $line } 是“{ $text }”。
pattern-off-board = 有皇后在棋盘之外：棋盘只有 { $size } 行、{ $size } 列，即 { $first } 到 { $last }。
pattern-zero-and-size = 有棋盘同时出现了 0 和 { $size }，但一共只有 { $size } 列。
pattern-identical = { $count } 个棋盘完全相同。
pattern-empty = 棋盘上没有皇后。
pattern-no-test = { $by ->
    [column] 每列放一个皇后的 { $count } 种放法全都在。
   *[row] 每行放一个皇后的 { $count } 种放法全都在。
}
pattern-one-place = 每处冲突都涉及{ $unit }。
pattern-neighbours = { $by ->
    [column] 每处冲突都在相邻的两列之间。
   *[row] 每处冲突都在相邻的两行之间。
}
pattern-no-neighbours = { $by ->
    [column] 对角线上有冲突，但相邻的两列之间从来没有。
   *[row] 对角线上有冲突，但相邻的两行之间从来没有。
}
pattern-in-rows = 每处冲突都是两个皇后同在一行。
pattern-in-columns = 每处冲突都是两个皇后同在一列。
pattern-on-diagonal = 每处冲突都在“行号 − 列号”相等的对角线上，另一个方向上没有。
pattern-on-anti-diagonal = 每处冲突都在“行号 + 列号”相等的对角线上，另一个方向上没有。
pattern-on-diagonals = 每处冲突都在对角线上，两个方向都有。
pattern-stuck = 最满的棋盘只放了 { $placed }/{ $size } 个皇后，而且是死局。
pattern-same-empty = 所有棋盘的{ $unit }都没有皇后。
pattern-repeats = 列表中的每个解都出现了 { $times } 次。
pattern-missing-square = 遗漏的解都在 { $square } 有皇后，列出的解都没有。
pattern-missing-edge = 在{ $unit }，遗漏的解所用的格子，列出的解一个也没有用到。
pattern-first-only = { $count ->
    [1] 这个棋盘是按顺序的第一个解。
   *[other] 这些棋盘是按顺序的前 { $count } 个解。
}
example-conflict = 例如文本行 { $line }：{ $conflict }。
example-board = 见文本行 { $line }。
example-missing = 遗漏的解例如：{ $board }
advice = 可以先检查：{ $place }。
advice-log = 要找出第一个错误的步骤，请在每次放置皇后时输出行号和列号：
advice-printing = 棋盘是怎样保存和输出的，因为总数是对的
advice-crash = 错误信息指出的那行代码，或越界的数组下标
advice-bound = 遍历格子的循环的边界
advice-copy = 保存棋盘时是否没有复制一份
advice-lifted = 输出棋盘时，皇后是否已经全部撤回
advice-unused-test = 判断攻击的结果是否真的用上了
advice-loop-ends = 某个循环的起始值或结束值
advice-skips-neighbour = { $by ->
    [column] 判断时是否漏掉了前一列
   *[row] 判断时是否漏掉了上一行
}
advice-only-neighbour = { $by ->
    [column] 判断时是否只看了前一列
   *[row] 判断时是否只看了上一行
}
advice-test = 对这种攻击的判断
advice-way-back = 回溯的部分，即撤回皇后并尝试下一格的地方
advice-base-case = 递归的终止条件，即判定棋盘已放满的地方
advice-print-in-loop = 是否在循环内部输出棋盘，或者按不同的顺序得到了同一个棋盘
advice-early-return = 如果本意是输出所有解，是否过早地返回了
advice-counter = 计数器的初值，以及它在哪里加一
advice-search = 搜索过程本身，因为总数与输出的棋盘数一致

## A log of placements

log-agrees = 日志中的 { $count } 次放置都与大小为 { $size } 的普通回溯一致。
log-other-size = 这份记录对大小 { $other } 是正确的，但检查时用的大小是 { $size }。
log-swapped = 它的两个数字顺序相反：先是所选位置，后是层数。
log-empty = 日志中没有任何放置，即恰好含两个整数的文本行。
log-attacked = 文本行 { $line } 放在了 { $square }，但该格受到攻击：{ $conflict }。
log-skipped = 文本行 { $line } 放在了 { $square }，跳过了一个可放的格子。
log-left-empty = 文本行 { $line } 继续深入，但{ $unit }还没有皇后。
log-repeated = 文本行 { $line } 回到了已经试过的 { $square }。
log-off-board = 文本行 { $line } 在棋盘之外：棋盘的编号是 { $first } 到 { $last }。
log-stopped = 搜索在 { $count } 次放置之后就停了，而且不是停在一个解上。
log-next = 大小为 { $size } 时，普通回溯的下一步是放在 { $square }。
log-ended = 大小为 { $size } 时，普通回溯到这里已经结束。

## A class's files

class-marks = 共 { $count } 项结果：{ $marks }。
class-passed = { $count } 项通过
class-failed = { $count } 项未通过
class-undecided = { $count } 项尚无结论
class-unreadable = { $count } 项无法读取
class-no-total = 文本中没有总数。
class-no-size = 没有找到棋盘，文本也没有给出大小。
class-no-output = { $count ->
    [0] 没有提交任何文件。
   *[other] 没有提交程序的输出，只有 { $files }。
}
class-no-files = 没有可以评分的文件。
class-too-many = 文件数超过了上限 { $limit }。
class-too-large = 加上 { $path }，解压后的大小超过了 { $mebibytes } MiB 的限制。
class-too-deep = 压缩包最多只打开 { $limit } 层，这个压缩包嵌套得更深。
output-title = 检查程序的输出
output-label = 请粘贴程序的输出：常见格式的棋盘、总数，或者放置皇后的日志。
output-of-a-class = 多个文件、一个文件夹，或从 Moodle、Canvas 下载的压缩包，会生成一张表格。
output-open-files = 打开文件…
output-open-folder = 打开文件夹…
class-asked-for = 作业要求的是
class-want-all = 全部的解
class-want-one = 一个解
class-want-count = 解的个数
class-save = 保存表格…
class-show-boards = 棋盘
class-open-another = 检查别的文件…
class-headline = { $open ->
    [0] { $passed } 份通过，{ $failed } 份未通过
   *[other] { $passed } 份通过，{ $failed } 份未通过，{ $open } 份待查看
}
class-at-size = 按大小 { $size } 评分
class-deciding-line = 决定结果的是文本行 { $line }：{ $text }
class-any-size = 各文件按自己的大小评分。
class-at-size-tip = 有些文件没有给出大小。全部按这个大小评分。
class-return = 回到表格
column-student = 学生
column-result = 结果
column-boards = 棋盘
column-solved = 正确
column-duplicates = 重复
column-total = 总数
mark-pass = 通过
mark-fail = 未通过
mark-undecided = 尚无结论
mark-unreadable = 无法读取

## How a text was read

read-boards = 读取了 { $count } 个 { $size }×{ $size } 的棋盘
read-boards-of-several-sizes = 读取了 { $count } 个大小不一的棋盘
read-size-assumed = { $boards }（文本没有给出大小）
read-as-array = 列号从 { $base } 起算
read-as-pairs = 坐标为（行，列），从 { $base } 起算
read-as-chess = 格子按国际象棋的方式命名
read-as-matrix = 矩阵中的 1 表示皇后
read-as-grid = 格式为网格
read-as-regions = 是区域棋盘
read-as-code = 是谜题代码
read-sign-empty = { $sign } 表示空格
read-sign-queen = { $sign } 表示皇后
read-sign-blocked = { $sign } 表示禁放格
read-shown-twice = 有 { $count } 个棋盘显示了两遍，只算一次
read-passed-over = 跳过了 { $count } 个文本行：{ $lines }

ambiguity-title = 你指的是哪一种？
ambiguity-base = 这段文本中的数字可能从 0 起算，也可能从 1 起算。
ambiguity-sign = 这段文本中的 { $sign } 可能是皇后，也可能是禁放格。
ambiguity-regions = 这段文本中的数字可能是一个棋盘的区域，也可能是皇后所在的列。
ambiguity-counted-from = 从 { $base } 起算
ambiguity-queens = 皇后
ambiguity-blocked = 禁放格

## Why a text was not read

read-failed-title = 未能读取
read-failed-file = 无法读取 { $path }。
read-failed-clipboard = 剪贴板中没有可读取的文本、图片或文件。
read-failed-unchanged = 你的棋盘没有改变。
read-failed-no-board = 没有找到棋盘。棋盘可以写成“2 4 1 3”、“b4 d5”，或由 . 和 Q 组成的网格。
read-failed-maybe-output = 如果这是程序的输出，可以按某个大小来检查。
read-failed-check-at = 按大小 { $size } 检查
read-failed-too-large = 窗口支持的大小最多为 { $largest }，而这个棋盘的大小是 { $size }。
picture-damaged = 图片已损坏
picture-unsupported = 图片是 { $format } 格式，无法读取；请另存为 PNG 或 JPEG
picture-too-large = 图片有 { $width }×{ $height } 像素，上限是共 { $limit } 像素
picture-no-board = 图片中没有找到棋盘
picture-cut-off = 图片中的棋盘被截掉或挡住了一部分
picture-size = 图片中的网格大小是 { $size }，而图片最多只能读到 16
picture-several = 图片中有多个棋盘，请裁剪到只剩一个
picture-other-pieces = 图片中的棋盘上似乎有不同的棋子，或者被挡住了一部分
picture-two-stars = 图片看起来是 Star Battle，那是每行放两颗星的另一种游戏
doubt-covered = 图片中有东西挡住了 { $squares }
doubt-colors = 图片中的棋盘大小是 { $size }，却有 { $count } 种颜色
doubt-alike = 图片中有些颜色太接近，无法确定
doubt-signs = 图片中 { $squares } 上是什么，无法确定
doubt-cut-off = 棋盘紧贴图片边缘，可能被截掉了一部分
doubt-no-queens = 图片中的网格上没有找到皇后
correct-and-check = 如果棋盘与图片不同，请先改正，再按“检查”。
code-damaged = 谜题代码中有字符错误或缺失。
code-newer = 这个谜题代码需要更新版本的 N 皇后。
address-damaged = puzz.link 地址中有字符错误或缺失。
address-other-game = 这个 puzz.link 地址不是每个区域一颗星的正方形棋盘。
regions-size = 区域棋盘的大小应为 4 到 26，而不是 { $size }。
regions-count = 大小为 { $size } 的区域棋盘需要 { $size } 个区域，而这个有 { $regions } 个。
regions-row-length = 文本行 { $line } 有 { $found } 格，而区域棋盘有 { $rows } 行。

damage-row-length = 文本行 { $line } 有 { $found } 格，应为 { $expected } 格。
damage-rank-length = 文本行 { $line } 中，第 { $rank } 横线有 { $found } 格，应为 { $expected } 格。
damage-array-length = 文本行 { $line } 有 { $found } 个数，应为 { $expected } 个。
damage-not-square = 从文本行 { $line } 开始的棋盘有 { $rows } 行、{ $columns } 列，不是正方形。
damage-token = 文本行 { $line } 的格子中混入了“{ $text }”。
damage-off-board = 文本行 { $line } 的 { $square } 不在大小为 { $size } 的棋盘内。
damage-column = 文本行 { $line } 出现了列号 { $column }，但按数的个数，棋盘大小只有 { $size }。
damage-repeated = 文本行 { $line } 中，格子 { $square } 出现了两次。
damage-other-size = 文本行 { $line } 的棋盘大小是 { $found }，应为 { $expected }。
damage-too-large = 文本行 { $line } 的棋盘超过了大小上限 { $largest }。
damage-blocked-list = 文本行 { $line } 列出的是禁放格，只有网格格式才能表示。
damage-incomplete = 文本行 { $line } 像是棋盘的一部分，但其余部分缺失或已损坏。
damage-unrecognised = 从文本行 { $line } 开始的内容像是网格，但不是 N 行、每行 N 格。
damage-not-in-format = 文本行 { $line } 既不是空的，也不属于“{ $format }”格式的棋盘。
damage-cut-off = 文本行 { $line } 的括号没有闭合。
damage-too-many = 到文本行 { $line } 已超过上限：一段文本最多 { $limit } 个棋盘，皇后和禁放格的总数也有限。
damage-too-many-lines = 文本行 { $line } 超出了限制：不属于任何棋盘的行最多 { $limit } 行。

## Files

file-title-open = 打开棋盘
file-title-folder = 打开文件夹
file-title-save = { $subject ->
    [board] 保存棋盘
    [solutions] 保存全部的解
    [worksheet] 保存练习页
    [diagram] 保存图片
    [report] 保存报告
    [table] 保存表格
   *[other] 保存
}
file-name = { $subject ->
    [solutions] 所有解
    [worksheet] 练习页
    [diagram] 搜索
    [report] 报告
    [table] 评分结果
    [program] 程序
    [code] 谜题
    [result] 成绩
   *[board] 棋盘
}
file-waiting = 请在已打开的对话框中选择文件。
file-none-chosen = 没有选择文件。
file-type-instead = 改为输入路径
path-label = 请输入文件的路径：
path-exists = 该文件已存在。要替换吗？
path-folder = 只写文件名时，文件位于 { $folder }
path-whole = 请给出完整的路径。
path-open = 打开
path-save = 保存
path-replace = 替换

file-not-found = 没有这个文件或文件夹。
file-denied = 没有权限。
file-is-folder = 这是一个文件夹。
file-disk-full = 磁盘已满。
file-read-only = 它是只读的。
file-too-long = 内容超过了 { $mebibytes } MiB 的上限。
file-not-text = 内容不是文本。
file-not-picture-name = 图片的文件名应以 .pdf、.svg 或 .png 结尾。
file-other = 系统给出的原因：{ $cause }。

copied-text = 已复制（{ $format }）。
copied-subject = { $subject ->
    [code] 已复制代码。粘贴它即可开始这道谜题。
    [result] 已复制成绩。粘贴它即可开始这道谜题。
    [program] 已复制完整的程序，可以直接运行。
    [table] 已复制表格。
   *[report] 已复制报告。
}
copied-picture = 已复制图片。
saved-file = 已保存 { $path }。
exported-solutions = 已将 { $count } 个解导出到 { $path }。
exported-families = 已将 { $count } 个独立解导出到 { $path }。
loss-blocked = “{ $format }”格式不记录禁放格
loss-size = “{ $format }”格式不记录这个棋盘的大小
loss-blocked-and-size = “{ $format }”格式不记录禁放格，也不记录这个棋盘的大小
write-empty-sheet = 没有可以放入一览图的解。
write-stopped = 写入已停止，不会留下写了一半的文件。
write-no-clipboard = 未能复制：无法访问剪贴板。仍可从“文件”菜单保存。
write-two-in-row = 数组格式无法表示同一行中的两个皇后。
write-too-large = 此操作支持的大小最多为 { $largest }，而棋盘的大小是 { $size }。
write-failed = 无法写入 { $path }。
write-exists = { $path } 已存在。如要替换，请用完整的文件名选择它。
write-misnamed = 没有保存：{ $path } 的扩展名属于另一种文件。请以 .{ $extension } 结尾。

## Dialogs

button-ok = 确定
button-cancel = 取消
button-close = 关闭
button-back = 返回

spoiler-title = 要显示答案吗？
spoiler-text = 这道谜题将就此结束，不计入最佳成绩。
spoiler-text-today = 这道谜题将就此结束，不计入最佳成绩和连胜。
spoiler-confirm = 显示
export-title = 导出
export-subject = { $subject ->
   *[board] 当前棋盘
    [solutions] 全部的解
    [worksheet] 练习页
    [diagram] 搜索树
    [chart] 图表
    [program] 程序
    [code] 谜题代码
    [result] 你的成绩
    [report] 报告
    [table] 表格
}
export-preview = 预览
export-first-page = 这是 { $pages } 页中的第一页。
export-only-start = 这是文件的开头。列表可能很长，因此只能保存为文件。
export-save = 保存…
export-copy = 复制

large-export-title = 要全部导出吗？
export-uncounted = 解太多，无法很快数清，文件可能会占满磁盘。你可以随时停止。
export-bulk = { $count } 个解会生成超过 { $gigabytes } GB 的文件。
export-confirm = 导出

quitting-title = 仍在写入
quitting-text = 文件写完后，窗口会自动关闭。
quitting-confirm = 放弃写入并退出

alert-title = 请注意
alert-job-failed = 后台任务失败：{ $cause }。你的棋盘不受影响。
alert-not-saved = 此窗口中的更改不会被保存。
alert-set-aside = 原文件已另存为 { $path }。
alert-stuck = 原文件无法移走。
state-unreadable = 无法读取已保存的状态。
state-damaged = 已保存的状态已损坏。
state-partly-damaged = 已保存的状态有一部分损坏，其余部分已恢复。
state-last-save-lost = 最近一次保存的状态已损坏，已恢复到上一次。
state-newer = 已保存的状态来自更新的版本。
