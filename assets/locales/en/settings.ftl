### A member's settings and data, and a server's schedule.

settings = Theme: **{ $theme }**. Text board: **{ $text ->
    [on] on
   *[off] off
    }**.
    They apply to every board that you call up or play on. Change them with the options of `/peg settings`.
confirm-forget = This deletes your games, results, streaks, records and settings, in every server. It cannot be undone.
button-forget = Delete my data
forgotten = Everything that pegbot knew about you has been deleted.

schedule-off = The daily post is **off**, and `/peg daily` goes by the UTC day. `/peg-admin daily` turns it on.
schedule = The daily card goes to { $channel } at **{ $time }**, `{ $zone }`.
schedule-paused = ⚠️ It is **paused**. { $trouble } Put that right, then run `/peg-admin daily` again.
schedule-retrying = ⚠️ The last try failed. { $trouble } The next is { $when }.
schedule-going-out = Today's card is going out now.
schedule-due = The next card is due { $when }.
schedule-last = The last card posted was #{ $number }.
struck = The result of **{ $name }** for #{ $number } no longer counts in this server.
