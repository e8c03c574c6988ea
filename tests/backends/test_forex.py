"""The forex back end: the ECB's rates, and a user's deposit rates."""

import os
import re
import time
import zipfile
from datetime import date, timedelta

import pytest
from helpers import serving
from hypothesis import given
from hypothesis import strategies as st

from assistant import AssistantError, load
from assistant.backends.forex import rates
from assistant.backends.forex.deposits import read_deposit_rates
from assistant.backends.forex.desk import say_amount, say_sum
from assistant.base.paths import cache_folder


def test_a_reply_has_the_rate_and_its_date(forex):
    known = rates.current_rates()
    assert len(known.per_euro) == 30 and 0.5 < known.per_euro["USD"] < 2
    wanted = f"100 euros is {round(100 * known.per_euro['USD'], 2):g} US dollars, at the ECB rate of {known.day.day} "
    assert forex.text("a hundred euros in dollars").reply.startswith(wanted)


def test_a_tiny_rate_is_priced_by_many_units(forex):
    assert forex.text("rupiah to pounds").reply.startswith("10,000 Indonesian rupiah is 0.")


@pytest.mark.parametrize(
    ("amount", "words"),
    [
        (0.000123456, "0.0001235"),
        (1.23456, "1.235"),
        (1234.567, "1,234.57"),
        (999_999.999, "1 million"),
        (2.5e12, "2.5 trillion"),
    ],
)
def test_amounts_are_spoken_sensibly(amount, words):
    assert say_amount(amount) == words


def test_a_sum_is_given_to_the_cent_and_a_rate_to_four_digits(forex):
    assert re.match(r"7\.50 euros is \d\.\d\d US", forex.text("7.5 euros in dollars").reply)
    assert say_sum(2187.8) == "2,187.80"


def test_only_the_sample_deposit_rates_are_called_a_sample(forex, tmp_path):
    assert "sample" in forex.text("three month interest on dollars").reply
    (tmp_path / "mine.csv").write_text("currency,3m\nUSD,4.25\n")
    own = load("forex", options={"deposit_rates": str(tmp_path / "mine.csv")}).conversation()
    assert (
        own.text("three month interest on dollars").reply
        == "A deposit in US dollars for three months pays 4.25 percent a year."
    )
    assert own.text("what about six months").done == []


@pytest.mark.parametrize(
    "text",
    [
        "currency,1m,12m\nUSD,4.1,-0.25\n",
        "Name,currency,1m,12m,Remarks\nDollar,USD,4.1E+00,-0.25,as quoted\n",
        "\ufeffMy bank;;\r\n\r\nCurrency;1 Month;1 Year\r\nusd;4,1 %;-0,25%\r\n;;\r\n",
        'sep=,\n"12M","Currency","1M"\n"-0,25", "USD ","4,10"\nRates as of May\n',
        "currency\t1m\t3m\t12m\rUSD\t4.1\tn/a\t\u22120.25",
    ],
)
def test_a_table_reads_as_spreadsheets_save_it(tmp_path, text):
    (tmp_path / "rates.csv").write_bytes(text.encode())
    assert read_deposit_rates(tmp_path / "rates.csv") == {("USD", "1m"): 4.1, ("USD", "12m"): -0.25}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"USD,4.1", "has no header"),
        (b"currency,5m\nUSD,4", ":1: the column '5m' is no duration"),
        (b"currency,1m\nUSD,4,1", ":2: has more cells than the header"),
        (b"currency,1m\nUSD,high", ":2: 'high' is not a rate"),
        (b"currency,1m\nUSD,4\nUSD,5", ":3: USD already has another rate"),
        (b"PK\x03\x04\x00\x00", "is not text"),
    ],
)
def test_a_bad_table_names_the_cause(tmp_path, content, cause):
    (tmp_path / "rates.csv").write_bytes(content)
    with pytest.raises(AssistantError, match=cause):
        read_deposit_rates(tmp_path / "rates.csv")


@given(
    st.lists(st.sampled_from(["currency", "1m", "USD", "4", "4,5", ",", ";", "\n", '"', "%", "\0", " "]), max_size=16)
)
def test_any_table_gives_rates_or_an_error(tmp_path_factory, pieces):
    (path := tmp_path_factory.getbasetemp() / "fuzz.csv").write_text("currency,1m\n" + "".join(pieces))
    try:
        assert set(read_deposit_rates(path)) == {("USD", "1m")}
    except AssistantError as error:
        assert "fuzz.csv" in str(error)


@pytest.fixture
def ecb(tmp_path, monkeypatch):
    """Publishes a file on loopback, and refreshes from it. Returns whether a download was tried."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("ASSISTANT_OFFLINE", "0")
    known = rates.current_rates()

    def refresh(dollar="2.0", days_later=1, damaged=False, after_a_day=True):
        codes = [code for code in known.per_euro if code != "EUR"]
        values = [dollar if code == "USD" else "1.5" for code in codes]
        with zipfile.ZipFile(tmp_path / "rates.zip", "w") as archive:
            day = known.day + timedelta(days=days_later)
            archive.writestr("eurofxref.csv", f"Date, {', '.join(codes)}, \n{day:%d %B %Y}, {', '.join(values)}, \n")
        if damaged:
            (tmp_path / "rates.zip").write_text("<html>Sign in to the network</html>")
        if after_a_day and (stamp := cache_folder() / "ecb-rates.tried").exists():
            os.utime(stamp, (0, time.time() - 25 * 3600))
        if thread := rates.refresh_in_background(f"{address}/rates.zip"):
            thread.join()
        return bool(thread)

    with serving(tmp_path) as address:
        yield refresh


def test_rates_refresh_at_most_once_a_day_and_never_offline(ecb, forex, monkeypatch):
    assert ecb()
    assert forex.text("ten euros in dollars").reply.startswith("10 euros is 20 US dollars")
    assert not ecb("3.0", after_a_day=False)
    monkeypatch.setenv("ASSISTANT_OFFLINE", "1")
    assert not ecb("3.0")


@pytest.mark.parametrize(
    "fault",
    [{"damaged": True}, {"dollar": "0"}, {"dollar": "N/A"}, {"dollar": "x"}, {"days_later": -9}, {"days_later": 9999}],
)
def test_a_bad_download_never_replaces_good_rates(ecb, fault):
    ecb()
    assert ecb(**{"dollar": "3.0", "days_later": 2} | fault)
    assert rates.current_rates().per_euro["USD"] == 2 and rates.current_rates().day <= date.today() + timedelta(days=1)
