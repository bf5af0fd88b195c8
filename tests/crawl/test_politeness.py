"""Where the crawler does not go, how long it waits and when it stops."""

import ssl
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.crawl.baike_pages import VERIFICATION, entries, entry
from tests.crawl.local_site import Answer, LocalSite, redirect


def gaps(requests):
    return [later.time - earlier.time for earlier, later in pairwise(requests)]


def test_links_and_redirects_to_another_port_are_not_followed(baike, site, other_site):
    site.routes["/item/A"] = entry("A", [f"{other_site.url}/item/X", "B", "C"])
    site.routes["/item/B"] = redirect(f"{other_site.url}/item/B")
    refresh = f'<meta http-equiv="refresh" content="0; url={other_site.url}/item/C">'
    site.routes["/item/C"] = Answer(f"<html><head>{refresh}</head></html>")

    result = baike.run("A", "--depth", "1")

    assert other_site.log == []
    assert baike.titles() == ["A"]
    assert "a redirect off the site" in result.stdout


def test_a_robots_refusal_stops_the_crawl_even_behind_a_redirect(baike, site):
    site.routes |= entries({"A": [], "Secret": [], "C": []})
    site.routes["/item/B"] = redirect("/item/Secret")
    site.routes["/robots.txt"] = Answer("User-agent: kg-crawler\nDisallow: /item/Secret\n")

    result = baike.run("A", "B", "C", status=1)

    assert "robots.txt does not allow" in result.stderr
    assert site.paths() == ["/robots.txt", "/item/A", "/item/B"]


def test_a_contact_cannot_borrow_the_rights_of_another_robot(baike, site):
    rules = "User-agent: Baiduspider\nAllow: /\n\nUser-agent: *\nDisallow: /\n"
    site.routes["/robots.txt"] = Answer(rules)

    result = baike.run("A", "--contact", "Baiduspider@example.org", status=1)

    assert "robots.txt does not allow" in result.stderr
    assert site.paths() == ["/robots.txt"]


def test_an_unreadable_robots_file_is_not_permission(baike, site):
    site.routes["/robots.txt"] = Answer(status=500)

    assert "robots.txt (HTTP 500)" in baike.run("A", status=1).stderr
    assert set(site.paths()) == {"/robots.txt"}


@pytest.mark.parametrize(
    "block",
    [
        Answer(status=403),
        VERIFICATION,
        redirect("/anticrawl/captchaview?from=x"),
        redirect("/static/captcha/tuxing.html"),
    ],
    ids=["403", "verification page", "redirect to verification", "redirect to puzzle"],
)
def test_a_block_stops_the_crawl_at_once_and_is_not_stored(baike, site, block):
    site.routes |= entries({"A": [], "C": []}) | {"/item/B": block}

    result = baike.run("A", "B", "C", status=1)

    assert "blocking this crawl" in result.stderr
    assert site.paths() == ["/robots.txt", "/item/A", "/item/B"]
    assert [file.name[0] for file in baike.files()] == ["A"]


def test_a_block_of_an_unknown_kind_is_neither_stored_nor_pressed_on(baike, site):
    unknown = "<html><head><title>{}</title></head><body>Are you human?</body></html>"
    site.routes |= {f"/item/{title}": Answer(unknown.format("Wait")) for title in "ABCDEFG"}
    site.routes["/item/B"] = Answer(unknown.format("请稍候_百度百科"))

    assert "5 requests in a row failed" in baike.run(*"ABCDEFG", status=1).stderr
    assert site.paths()[-1] == "/item/E"
    assert baike.files() == []


def test_requests_are_spaced_by_the_delay(baike, site):
    site.routes |= entries({"A": [], "B": [], "C": []})

    baike.run("A", "B", "C", "--delay", "0.5")

    # The delay runs between sendings, so a late first arrival may eat into one of the three gaps.
    assert sum(gaps(site.log)) >= 2 * 0.5


def test_crawl_delay_and_both_forms_of_retry_after_are_waited_for(baike, site):
    site.routes |= entries({"A": []})
    site.routes["/robots.txt"] = Answer("User-agent: *\nCrawl-delay: 0.4\n")
    dated = {
        "Date": "Sun, 06 Nov 1994 08:49:37 GMT",
        "Retry-After": "Sun, 06 Nov 1994 08:49:38 GMT",
    }
    site.first["/item/A"] = [
        Answer(status=429, headers={"Retry-After": "1"}),
        Answer(status=503, headers=dated),
    ]

    baike.run("A")

    assert baike.titles() == ["A"]
    after_robots, after_seconds, after_date = gaps(site.log)
    assert after_robots >= 0.39
    assert min(after_seconds, after_date) >= 0.99


def test_a_long_retry_after_stops_the_crawl_and_outlasts_a_restart(baike, site):
    site.routes["/item/A"] = Answer(status=429, headers={"Retry-After": "7200"})

    for _ in range(2):
        assert "asked for no requests until" in baike.run("A", status=1).stderr

    assert site.paths() == ["/robots.txt", "/item/A"]


def test_an_untrusted_certificate_is_refused(baike, tmp_path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=127.0.0.1")
    now, day = datetime.now(UTC), timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    pem = serialization.Encoding.PEM
    (tmp_path / "site.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        + builder.sign(key, hashes.SHA256()).public_bytes(pem)
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "site.pem")

    with closing(LocalSite(tls)) as site:
        result = baike.run("A", "--site", site.url, status=1)

    assert "certificate is not trusted" in result.stderr
    assert site.log == []
