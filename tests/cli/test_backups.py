from woodwave.rules.automatic import Mode
from woodwave.rules.games import GAMES
from woodwave.service import feedback
from woodwave.service.player import Player, Start
from woodwave.storage.database import open_database


def test_a_backup_restores_whole_into_an_empty_database_only(
    woodwave_command, database, database_url, new_database_url, tmp_path
):
    player = Player(database, "someone")
    player.store_new(Start(GAMES["wood"], 8_589_934_591, Mode.OFF).begin("game"))
    player.remember_mode(GAMES["wood"], Mode.OFF)
    feedback.send(player, "Lovely ♥", "", None)
    file, fresh = tmp_path / "backup.db", new_database_url()

    assert woodwave_command("backup", file, "--database", database_url).out.endswith(": 1\n")
    assert "already exists" in woodwave_command("backup", file, "--database", database_url).err
    assert woodwave_command("restore", file, "--database", fresh).status == 0
    assert "not empty" in woodwave_command("restore", file, "--database", fresh).err

    restored = open_database(fresh)
    assert Player(restored, "someone").find("game") == player.find("game")
    assert (Player(restored, "someone").choices(), feedback.read(restored)) == (
        player.choices(),
        feedback.read(database),
    )
    feedback.send(Player(restored, "someone"), "Again", "", None)
    assert len(feedback.read(restored)) == 2
    restored.dispose()


def test_what_is_not_a_backup_is_refused(woodwave_command, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear reader, " * 50)
    for name, cause in [("letter.txt", "not a database"), ("missing.db", "No such file")]:
        run = woodwave_command("restore", tmp_path / name, "--database", f"sqlite:///{tmp_path}/new.db")
        assert (run.status, cause in run.err) == (2, True)
