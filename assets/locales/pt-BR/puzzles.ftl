### `/peg puzzle`.

title-rated = Desafio #{ $number } · { $board }
title-streak = Sequência, desafio { $number } · { $board }
status-ratings = seu nível: { $rating }, o do desafio: { $puzzle }
status-best-streak = maior sequência: { $best }
status-no-mistakes = um salto errado e acabou

mistake = ❌ **{ $jump } perde.** Depois dele, o melhor possível é deixar { $pegs ->
    [1] { $pegs } pino
   *[other] { $pegs } pinos
    }.
puzzle-erred = Um salto errado custou este desafio. Daqui em diante é treino.
puzzle-helped = A ajuda custou este desafio. Daqui em diante é treino.
puzzle-gave-up = Você desistiu deste desafio.
puzzle-time-up = ⏰ Este desafio ficou um dia parado e conta como perdido.
puzzle-rating = Seu nível: **{ $rating }** ({ $change }).
streak-grows = Sua sequência: **{ $streak }** (recorde: { $best }). O próximo é mais difícil.
streak-ends = Sua sequência termina em **{ $streak }** (recorde: { $best }).

confirm-give-up-puzzle = Se vir a solução, você perde este desafio.
button-why = Ver por quê
button-next-puzzle = Outro desafio
button-my-puzzle = Voltar aos desafios
