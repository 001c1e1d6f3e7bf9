from hexpop.scenes import Move
from hexpop.scenes.sharing.codes import CodeContent, decode, encode

LEVEL = """\
name: Pair
rules: {shots: 3, goal: {free: keys}}
legend: {K: {color: red, groups: keys}}
queue: [red, red, red]
board: . . . . . K K . . . . .
"""
CHALLENGE = encode(CodeContent(LEVEL, [Move(115), Move(90)]))
OTHER = encode(CodeContent("name: Other\nboard: G G B B"))
# As in a frame of another site.
REFUSE_CLIPBOARD = "navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))"


def test_a_link_opens_its_level_and_the_result_copies_a_challenge(visit, host, sites, site_of):
    address = f"{host}/{site_of('campaign').relative_to(sites).as_posix()}/".replace(" ", "%20")
    visitor = visit(address=f"{address}#{CHALLENGE}")
    page = visitor.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    assert "Beat my 2 shots" in visitor.words
    visitor.shoot(90)
    visitor.wait_for_words("You beat the challenge: 1 against 2!")
    visitor.press("Watch theirs")
    visitor.wait_for_screen("Watch")
    page.go_back()
    visitor.wait_for_screen("result")
    visitor.press("Copy link")
    visitor.wait_for_words("Copied a link: “Beat my 1 shot”")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{address}#beat-my-1-shot-") and len(decode(link).moves) == 1

    page.evaluate(f"location.hash = '{OTHER}'")
    visitor.wait_for("app.top.title == 'Other' and len(app.screens) == 2")
    page.go_back()
    visitor.wait_for_screen("pause")
    assert visitor.python("app.screens[1].title") == "Other"
    visitor.press("Leave level")
    visitor.wait_for_screen("title")
    visitor.wait_frames()
    assert page.url == address
    page.keyboard.press("Control+V")
    visitor.wait_for("app.top.title == 'Pair' and len(app.top.challenge) == 1")


def test_a_phone_is_asked_for_a_code_and_copies_where_the_clipboard_is_refused(visit):
    visitor = visit(
        "campaign", "phone", prepare=lambda page: page.add_init_script(REFUSE_CLIPBOARD)
    )
    page = visitor.page
    page.context.grant_permissions(["clipboard-read"])
    page.evaluate(f"location.hash = '{OTHER[:-4]}'")
    visitor.wait_for_words("cut short")
    page.once("dialog", lambda dialog: dialog.accept(f"try {CHALLENGE}!"))
    visitor.press("Paste a code")
    visitor.wait_for_words("Beat my 2 shots")
    visitor.shoot(90)
    visitor.wait_for_screen("result")
    visitor.press("Copy link")
    visitor.wait_for_words("Copied a link")
    assert len(decode(page.evaluate("navigator.clipboard.readText()")).moves) == 1
