### The daily puzzle, races and rankings.

card-title = Daily #{ $number } · { $date }
card-board = **{ $board }**
card-classic = **{ $board }, the Sunday classic**
card-difficulty = difficulty { $stars }
card-open = Play shows the position to you alone, and starts your clock. Fewest pegs win, then fewest hints, then time. Closes { $when }.
card-closed = This puzzle has closed. Play it for practice.
card-standings = { $players ->
    [one] **Standings** · { $players } player
   *[other] **Standings** · { $players } players
    }
card-nobody = Nobody has played yet.
card-podium = **Yesterday's podium**
card-streak = { $days ->
    [one] 🔥 Server streak: **{ $days } day**
   *[other] 🔥 Server streak: **{ $days } days**
    }
card-may-lag = Here this card is brought up to date only for a while after somebody presses Play.
confirm-forfeit = Daily #{ $number } has closed here, but may still be open in a server of yours. If you see it now, you cannot be ranked on it there.
button-practise = Play it unranked
button-reveal = See the solution
button-yesterdays-solution = Yesterday's solution
share-title = **{ $name }** · Daily #{ $number } { $stars }
share-streak = { $days ->
    [one] 🔥 { $days } day
   *[other] 🔥 { $days } days
    }

## Races.

race-title = 🏁 Race · { $game }
race-invitation = { $jumps ->
    [one] Everybody gets the same fresh puzzle of { $jumps } jump, in private and at the same moment.
   *[other] Everybody gets the same fresh puzzle of { $jumps } jumps, in private and at the same moment.
    } Press Play to join.
race-starts = **It starts { $when }.**
race-awaits-host = It starts when { $member } presses Start, or a minute after the second racer joins. The lobby closes { $when }.
race-awaits-anybody = It starts when anybody presses Start, or a minute after the second racer joins. The lobby closes { $when }.
race-racers = { $racers ->
    [one] **{ $racers } racer**
   *[other] **{ $racers } racers**
    }
race-running = Under way, and ends { $when }. Play opens your board.
race-podium = **The podium**
race-timed-out = time ran out
race-abandoned = Nobody started this race in time.
race-waiting = **You are in.** Your board appears here at the start. If it does not, press Play.
race-waiting-until = **You are in.** Your board appears here { $when }. If it does not, press Play.
race-left = You have left this race.
confirm-join = This race is under way, and you are not in it. If you join, your clock counts from its start.
only-you-see-it = Nobody else can see that, because this server keeps the replies of members' own apps private. An admin can allow Use External Apps, or add pegbot to the server.
button-join = Join late
button-leave = Leave
button-start = Start
button-rematch = Rematch

## Rankings.

period = { $period ->
   *[today] Today
    [week] Week
    [month] Month
    [all] All time
    }
ranking-title-day = 🏆 Leaderboard · daily #{ $number }
ranking-title-week = 🏆 Leaderboard · week of { $date }
ranking-title-month = 🏆 Leaderboard · { $date }
ranking-title-all = 🏆 Leaderboard · all time
ranking-page = page { $page }
ranking-empty = No results yet. `/peg daily` has today's puzzle.
ranking-solved = { $solved } of { $played } solved

stats-title = 📊 Stats
stats-streak = { $days ->
    [one] 🔥 Streak: **{ $days } day** (best { $best })
   *[other] 🔥 Streak: **{ $days } days** (best { $best })
    }
stats-daily = Daily puzzles: { $solved } solved of { $played } played
stats-daily-fastest = Daily puzzles: { $solved } solved of { $played } played, the fastest without hints in { $time }
stats-records = **Records**
stats-helped = **With help**
stats-record = { $game }: { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
    } · fewest moves { $moves } · fastest { $time }
alt-calendar = A calendar of { $first } to { $last }. Solved: { $count ->
    [0] none
   *[other] { $days }
    }.
picture-calendar-title = { $first } to { $last }
picture-weekday = { $weekday ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
    }
picture-calendar-solved = solved
picture-calendar-helped = with hints
picture-calendar-played = played
picture-calendar-missed = missed
