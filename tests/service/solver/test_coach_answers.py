from woodwave.play.playthrough import Playthrough
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK
from woodwave.rules.piles import RESERVE, STOCK
from woodwave.service.solver.coach_answers import sight_of


def test_a_stock_is_remembered_once_it_has_been_gone_through_before_the_cursor():
    play = Playthrough.begin(GAMES["canfield"], 1, Mode.OFF)
    while play.now.position[STOCK]:
        assert set(sight_of(play)[STOCK]) == {None}
        play = play.move(USE_STOCK)
    second_pass = play.move(USE_STOCK).move(USE_STOCK)
    assert sight_of(second_pass)[STOCK] == second_pass.now.position[STOCK] != ()
    assert None in sight_of(second_pass)[RESERVE]
    assert set(sight_of(second_pass.rewind(play.record.cursor - 1))[STOCK]) == {None}
