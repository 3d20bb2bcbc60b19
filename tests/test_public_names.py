from importlib.metadata import version

import pytest

import clinrater


@pytest.mark.parametrize("name", clinrater.__all__)
def test_a_public_name_is_there(name):
    assert getattr(clinrater, name).__name__ == name


def test_no_other_name_is():
    with pytest.raises(AttributeError):
        clinrater.Rater  # noqa: B018


def test_the_command_says_which_release_it_is(command):
    assert command("--version") == 0
    assert command.out == f"clinrater {version('clinrater')}\n"
