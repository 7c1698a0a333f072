import struct


def test_the_manifest_is_linked_and_names_real_icons_and_pages(client):
    assert '<link rel="manifest" href="/manifest.webmanifest">' in client.get("/").text
    manifest = client.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    kinds = {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]}
    assert kinds == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    for icon in manifest["icons"]:
        image = client.get(icon["src"]).content
        assert image.startswith(b"\x89PNG")
        assert "{}x{}".format(*struct.unpack(">II", image[16:24])) == icon["sizes"]
    assert manifest["shortcuts"]
    for url in [manifest["start_url"], *(shortcut["url"] for shortcut in manifest["shortcuts"])]:
        assert client.get(url).status_code == 200, url


def test_the_service_worker_is_small_and_never_cached(client):
    worker = client.get("/service-worker.js")
    assert worker.headers["content-type"].startswith("text/javascript")
    assert worker.headers["cache-control"] == "no-store"
    assert int(worker.headers["content-length"]) < 6000
