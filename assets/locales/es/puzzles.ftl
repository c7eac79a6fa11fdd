### `/peg puzzle`.

title-rated = Reto #{ $number } · { $board }
title-streak = Racha, reto { $number } · { $board }
status-ratings = tu nivel: { $rating }, el del reto: { $puzzle }
status-best-streak = mejor racha: { $best }
status-no-mistakes = un salto perdedor y se acabó

mistake = ❌ **{ $jump } pierde.** Tras ese salto, lo mejor posible es dejar { $pegs ->
    [one] { $pegs } ficha
   *[other] { $pegs } fichas
    }.
puzzle-erred = Un salto perdedor te costó este reto. Si sigues, es práctica.
puzzle-helped = La ayuda te costó este reto. Si sigues, es práctica.
puzzle-gave-up = Te rendiste en este reto.
puzzle-time-up = ⏰ Este reto pasó un día sin terminar y cuenta como perdido.
puzzle-rating = Tu nivel: **{ $rating }** ({ $change }).
streak-grows = Tu racha: **{ $streak }** (récord: { $best }). El próximo es más difícil.
streak-ends = Tu racha termina en **{ $streak }** (récord: { $best }).

confirm-give-up-puzzle = Si ves la solución, pierdes este reto.
button-why = Ver por qué
button-next-puzzle = Otro reto
button-my-puzzle = Seguir con los retos
