### `/peg puzzle`.

title-rated = Puzzle #{ $number } · { $board }
title-streak = Streak, puzzle { $number } · { $board }
status-ratings = your rating { $rating }, this puzzle's { $puzzle }
status-best-streak = longest streak { $best }
status-no-mistakes = one losing jump ends it

mistake = ❌ **{ $jump } loses.** After it, the best play still leaves { $pegs ->
    [one] { $pegs } peg
   *[other] { $pegs } pegs
    }.
puzzle-erred = A losing jump has cost you this puzzle, and further play is practice.
puzzle-helped = Help has cost you this puzzle, and further play is practice.
puzzle-gave-up = You gave this puzzle up.
puzzle-time-up = ⏰ This puzzle was left for a day, and counts as lost.
puzzle-rating = Your rating: **{ $rating }** ({ $change }).
streak-grows = Your streak: **{ $streak }** (longest { $best }). The next is harder.
streak-ends = Your streak ends at **{ $streak }** (longest { $best }).

confirm-give-up-puzzle = Seeing the solution loses this puzzle.
button-why = Show why
button-next-puzzle = Next puzzle
button-my-puzzle = Go on with puzzles
