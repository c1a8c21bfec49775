"""Two nodes behind a real PgBouncer in transaction mode."""

import collections
from concurrent.futures import ThreadPoolExecutor

import pytest
from nodes import DAY, Node, Site, on, order
from postgres_servers import PgBouncer

pytestmark = on("postgres")


@pytest.fixture(autouse=True)
def pooler(site, postgres):
    running = PgBouncer(postgres)
    url = site.settings["MAITRE_DATABASE"]
    site.settings["MAITRE_DATABASE"] = url.replace(f":{postgres.port}/", f":{running.port}/")
    yield running
    running.remove()


def use_url(site, old, new):
    site.settings["MAITRE_DATABASE"] = site.settings["MAITRE_DATABASE"].replace(old, new)


@pytest.mark.parametrize("sslmode", ["require", "disable"])
def test_two_nodes_migrate_book_and_change_with_no_failure(site, postgres, pooler, sslmode):
    use_url(site, "sslmode=require", f"sslmode={sslmode}")
    nodes = [node.wait() for node in [Node(site), Node(site)]]
    site.open_restaurant(tables=5)

    def book_and_change(n):
        status, made = nodes[n % 2].book(order(n % 10))
        if status != 200:
            return status, None
        number = made["confirmation_number"]
        return status, nodes[n % 3 % 2].call(
            "modify_reservation", confirmation_number=number, party_size=3
        )[0]

    with ThreadPoolExecutor(24) as callers:
        statuses = collections.Counter(callers.map(book_and_change, range(120)))
    assert statuses == {(200, 200): 50, (409, None): 70}
    assert "Reservations: 50." in site.run("check")

    # The pooler's other clients must find its connections as they were.
    left = "SELECT current_setting('lock_timeout'), COUNT(*) FROM pg_prepared_statements"
    assert postgres.run("psql", site.settings["MAITRE_DATABASE"], "-Atc", left) == "0|0\n"


def test_a_book_is_imported_backed_up_and_restored(site, postgres, pooler):
    node = site.open_restaurant().serve()
    rows = [f"{DAY},19:00,2,Guest N{n},guest{n}@example.com\n" for n in range(300)]
    (site.folder / "old.csv").write_text("date,time,party_size,name,email\n" + "".join(rows))
    site.run("import", "old.csv", "--venue", "corner")
    assert node.book(order(1))[0] == 200
    site.run("backup", "copy.db")
    restored = Site(site.folder, postgres.new_database())
    use_url(restored, f":{postgres.port}/", f":{pooler.port}/")
    restored.run("restore", "copy.db")
    assert "Reservations: 301." in restored.run("check")


def test_a_parameter_that_the_pooler_refuses_gets_advice(site):
    use_url(site, "?", "?options=-cextra_float_digits%3D1&")
    assert "ALTER ROLE" in site.attempt("check").stderr
