import pytest


@pytest.mark.parametrize("name", ["https://cards.example.org", "*.example.org", "*", "käse.example", "::1"])
def test_an_allowed_host_that_no_request_could_have_is_refused(woodwave_command, name):
    # The database cannot be opened, so a name that slipped through starts no server.
    run = woodwave_command("serve", "--allowed-hosts", f"a.example,{name}", "--database", "nonsense")
    assert run.status == 2
    assert "--allowed-hosts" in run.err
    assert repr(name) in run.err
