"""Workbooks that another program wrote, the host stand's import, and backups under load."""

import datetime
import io
import json
import random
import zipfile

import openpyxl
import pytest
from browsing import press
from nodes import Site, on, order
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900
from playwright.sync_api import expect
from test_faults import Load


@pytest.mark.parametrize("epoch", [CALENDAR_WINDOWS_1900, CALENDAR_MAC_1904])
def test_a_workbooks_dates_times_and_numbers_are_read_as_they_show(site, epoch):
    book = openpyxl.Workbook()
    book.epoch, book.active["A1"] = epoch, "Read me"
    sheet = book.create_sheet("Bookings")
    for row in [
        ["August"],
        [],
        [None, "Date", "Time", "Covers", "Name", "Mobile"],
        [None, datetime.date(2025, 8, 5), datetime.time(19, 15), 2, "Zoë Reed", 12125550111],
    ]:
        sheet.append(row)
    book.save(site.folder / "old.xlsx")
    assert "Added (1): line 4" in site.open_restaurant().run(
        "import", "old.xlsx", "--venue", "corner"
    )
    (party,) = json.loads(site.run("export", "--venue", "corner", "--format", "json"))
    assert [party["date_time"], party["phone"]] == ["2025-08-05T19:15", "+12125550111"]
    book.copy_worksheet(sheet)
    book.save(site.folder / "old.xlsx")
    assert "--sheet is needed" in site.attempt("import", "old.xlsx", "--venue", "corner").stderr


def test_a_file_past_the_limit_is_refused_however_small_it_is_packed(site):
    with (
        zipfile.ZipFile(
            site.folder / "big.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1
        ) as archive,
        archive.open("xl/sharedStrings.xml", "w") as part,
    ):
        for _ in range(513):
            part.write(bytes(1 << 20))
    with (site.folder / "big.csv").open("w") as sparse:
        sparse.truncate(513 << 20)
    site.open_restaurant()
    for file in ["big.xlsx", "big.csv"]:
        assert "than 512 MB" in site.attempt("import", file, "--venue", "corner").stderr


def test_an_upload_that_would_fill_the_memory_is_refused_and_the_server_goes_on(bistro, visitor):
    book, packed = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", "Email", "Notes"])
    book.active.append(["x" * 30_000] * 900)
    book.save(packed)
    huge_row = b'[{"name": [' + b"0," * 15_000_000 + b"0]}]"
    host = bistro.staff(visitor())
    for name, file in [("a.xlsx", packed.getvalue()), ("a.json", huge_row)]:
        host.goto(f"{bistro.stand}/settings/import")
        host.get_by_label("File", exact=True).set_input_files(
            {"name": name, "mimeType": "application/octet-stream", "buffer": file}
        )
        press(host, "Preview")
        expect(host.get_by_role("alert")).to_contain_text("too large, over 1 MB, on line 2")
    assert bistro.call("search_guests", query="xxx")["guests"] == []


def test_a_manager_previews_maps_and_imports_a_file_and_takes_it_out_again(bistro, visitor):
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}/settings/import")
    text = b"Date,Covers,Name,Wishes\n01/12/2026 19:00,2,Ida <b>Mover,A quiet corner\n"
    host.get_by_label("File", exact=True).set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": text}
    )
    press(host, "Preview")
    expect(host.get_by_role("alert")).to_contain_text("Date order: The file’s dates")
    host.get_by_label("Date order").select_option("dmy")
    press(host, "Preview")
    expect(host.get_by_role("status")).to_contain_text("Nothing is imported yet")
    assert bistro.call("search_guests", query="Mover")["guests"] == []
    expect(host.get_by_text("go into the notes: Wishes")).to_be_visible()
    host.get_by_text("What each column").click()
    host.get_by_label("Wishes").select_option("special_request")
    expect(host.get_by_role("button", name="Import", exact=True)).to_have_count(0)
    press(host, "Preview")
    press(host, "Import")
    expect(host.get_by_role("status")).to_contain_text("Imported.")
    assert bistro.party("Mover")["special_request"] == "A quiet corner"
    with host.expect_download() as download:
        host.get_by_role("link", name="Reservations, as CSV").click()
    assert "2026-12-01T19:00" in download.value.path().read_text()

    host.goto(f"{bistro.stand}/guests/{bistro.party('Mover')['gpid']}")
    host.get_by_text("If they ask about their data").click()
    host.get_by_label("Also cancel").check()
    press(host, "Erase this guest")
    assert bistro.call("search_guests", query="Mover")["guests"] == []


def test_a_file_that_was_not_previewed_is_not_imported(bistro, visitor):
    def csv(name):
        text = f"Date,Covers,Name\n2026-12-01 19:00,2,Ida {name}\n"
        return {"name": "a.csv", "mimeType": "text/csv", "buffer": text.encode()}

    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}/settings/import")
    host.get_by_label("File", exact=True).set_input_files(csv("Seen"))
    press(host, "Preview")
    button = host.get_by_role("button", name="Import", exact=True)
    form = {"token": host.locator("[name=token]").first.input_value()}
    form["import"] = button.get_attribute("value")
    host.get_by_label("File", exact=True).set_input_files(csv("Unseen"))
    expect(button).to_have_count(0)
    expect(host.get_by_role("status")).to_have_count(0)

    for changed in [{"file": csv("Unseen")}, {"file": csv("Seen"), "skip_bad_rows": "true"}]:
        reply = host.request.post(host.url, multipart=form | changed)
        assert "changed since the preview" in reply.text()
        assert bistro.call("search_guests", query="Ida")["guests"] == []
    host.request.post(host.url, multipart=form | {"file": csv("Seen")})
    assert bistro.party("Ida")["last_name"] == "Seen"


@on("file", "postgres")
def test_a_backup_under_load_restores_to_a_sound_book_on_either_database(site, postgres):
    node, before = site.open_restaurant().serve(), []
    load = Load(node, random.Random(3))

    def back_up():
        before.extend(made["confirmation_number"] for made in list(load.answered))
        site.run("backup", "copy.db")
        node.kill()

    load.end_with(back_up)
    for settings in [{"MAITRE_DATABASE": str(site.folder / "new.db")}, postgres.new_database()]:
        new = Site(site.folder, settings)
        new.key, new.nodes = site.key, site.nodes
        new.run("restore", "copy.db")
        new.run("check")
        restored = new.serve()
        assert set(before) <= {number for _, number in restored.booked()}
        assert restored.book(order(301))[0] == 200
