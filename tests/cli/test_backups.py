from woodwave.play.start import Start
from woodwave.rules.automatic import Mode
from woodwave.rules.games import GAMES
from woodwave.service import feedback, preferences
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage.database import Database


def test_a_backup_restores_whole_into_an_empty_database_only(
    woodwave_command, database, database_url, new_database_url, solver, tmp_path
):
    site, player, wood = Site(database, solver), Player("someone"), GAMES["wood"]
    saved_games.add(site, player, Start(wood, 8_589_934_591, Mode.OFF).begin("game", 1))
    preferences.save_mode(site, player, wood, Mode.OFF)
    feedback.send(site, player, "Lovely ♥", "", None)
    file, fresh = tmp_path / "backup.db", new_database_url()

    assert woodwave_command("backup", file, "--database", database_url).out.endswith(": 1\n")
    assert "already exists" in woodwave_command("backup", file, "--database", database_url).err
    assert woodwave_command("restore", file, "--database", fresh).status == 0
    assert "not empty" in woodwave_command("restore", file, "--database", fresh).err

    with Database(fresh) as restored:
        copy = Site(restored, solver)
        assert saved_games.get(copy, player, "game") == saved_games.get(site, player, "game")
        assert preferences.mode_for(copy, player, wood) is Mode.OFF
        assert feedback.read(restored) == feedback.read(database)
        feedback.send(copy, player, "Again", "", None)
        assert len(feedback.read(restored)) == 2


def test_what_is_not_a_backup_is_refused(woodwave_command, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear reader, " * 50)
    for name, cause in [("letter.txt", "not a database"), ("missing.db", "No such file")]:
        run = woodwave_command("restore", tmp_path / name, "--database", f"sqlite:///{tmp_path}/new.db")
        assert (run.status, cause in run.err) == (2, True)
