import math
import pickle

import pytest
from PIL import Image, ImageChops

from hexpop.engine import (
    Camera,
    Opacity,
    Particles,
    ParticlesFinished,
    ParticleSystem,
    Rotation,
    Scale,
    SceneError,
    World,
    dump_world,
    restore_world,
    save_world,
)
from hexpop.engine.app.director import Director
from hexpop.engine.app.scene_stack import SceneScreen
from hexpop.engine.draw import draw_list
from hexpop.engine.draw.draw_list import Frame
from hexpop.engine.draw.world_view import WorldView
from hexpop.engine.ui.bad_values import DrawError

SYSTEMS = "extends: null\nsystems: [particles]\n"


@pytest.fixture
def world():
    with World() as made:
        made.add_system(ParticleSystem())
        yield made


def frame_of(world):
    """A unit is 10 pixels, and the origin is at (100, 100)."""
    WorldView(world).draw(frame := Frame(200, 200), Camera(0, 0, 20, 20))
    return frame


def drawn(world):
    frame = frame_of(world)
    runs = [*frame.stamps.values(), *(spray.placed() for spray in frame.sprays)]
    return [stamp for run in runs for stamp in run]


def test_a_burst_flies_falls_shrinks_and_fades(world):
    thrown = Particles(count=3, seconds=2, speed=4, variation=0, direction=0, spread=0, gravity=2)
    thrown.tint, thrown.end_tint, thrown.end_scale, thrown.spin = "#000", "#808080", 0, 10
    world.spawn(thrown)
    world.tick(1.5)
    assert drawn(world) == [("dot", 2, 160, 77.5, 0.25, 0.25, 15, (96, 96, 96, 128))] * 3


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_hides_them(world, reduced):
    world.spawn(Particles(count=100))
    director = Director()
    director.push(SceneScreen(director, world))
    director.preferences.change(reduced_motion=reduced)
    director.update(0.1)
    assert len(director.draw().sprays) == (0 if reduced else 1)


def test_drag_stops_them_at_their_speed_over_the_drag(world):
    world.spawn(Particles(count=50, seconds=9, speed=12, variation=0, drag=4))
    world.tick(8)
    assert [math.dist(s[2:4], (100, 100)) for s in drawn(world)] == pytest.approx([30] * 50)


def test_a_burst_has_no_entities_and_ends_once(scene):
    box = scene(SYSTEMS + "nodes: {A: {particles: {count: 500}}, B: {particles: {free: true}}}")
    before = list(box.world.tree.walk(box.world.root))
    assert box.wait(0.9) == [] and len(drawn(box.world)) == 520
    assert list(box.world.tree.walk(box.world.root)) == before
    assert [signal.value for signal in box.wait(2)] == [ParticlesFinished()] * 2
    assert drawn(box.world) == [] and box.world.tree.find("B") is None
    box.world.get(box.world.node("A"), Particles).start()
    assert len(drawn(box.world)) == 500


@pytest.mark.parametrize("count", [1, 10, 1000])
def test_a_stream_fills_up_and_runs_dry_when_stopped(world, count):
    world.spawn(stream := Particles(count=count, stream=True, running=False))
    counts = []
    for running, seconds in [(False, 1), (True, 0.5001), (True, 7), (False, 0.8), (False, 0.3)]:
        stream.running = running
        world.tick(seconds)
        counts.append(len(drawn(world)))
    assert counts == [0, count // 2 + 1, count, count // 5, 0]
    assert not stream.showing


def test_each_particle_of_a_stream_keeps_to_its_own_line(world):
    world.spawn(Particles(count=100, stream=True))

    def angles():
        return [math.atan2(s[3] - 100, s[2] - 100) for s in drawn(world)]

    world.tick(1.005)
    for _ in range(20):
        before = angles()
        world.tick(0.1)
        assert angles()[:90] == pytest.approx(before[10:])


def test_they_change_nothing_and_a_copy_shows_the_same(world):
    for stream in (False, True, True):
        world.spawn(Particles(count=100, stream=stream, width=2))
    world.tick(0.5)
    before, dice = pickle.dumps(world), world.random.getstate()
    _, one, other = frame_of(world).sprays
    assert one.throws != other.throws
    with pickle.loads(before) as copy:
        assert drawn(copy) == drawn(world)
    world.tick(0.1)
    assert world.random.getstate() == dice


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("pose", [(), (Rotation(40), Scale(-1.5), Opacity(0.5))])
def test_the_shader_puts_them_where_python_does(world, opengl, monkeypatch, stream, pose):
    world.spawn(Particles("spark", 60, 2, stream, 1, speed=9, drag=1, gravity=3, spin=50), *pose)
    world.tick(7.3 if stream else 1.2)
    frame = frame_of(world)
    monkeypatch.setattr(draw_list, "_SMALLEST_SPRAY", 100)
    plain = frame_of(world)
    assert frame.sprays and not plain.sprays
    ours, theirs = (opengl(each).convert("RGB") for each in (frame, plain))
    assert ours != Image.new("RGB", ours.size, ours.getpixel((0, 0)))
    assert max(high for _, high in ImageChops.difference(ours, theirs).getextrema()) < 12


def test_a_saved_world_goes_on_with_the_same_particles_and_tweens(scene):
    node = "{particles: {stream: true}, tweens: {walk: {by: {position: [4, 0]}, seconds: 2}}}"
    world = scene(f"extends: null\nsystems: [particles, tween]\nnodes: {{A: {node}}}").world
    world.tick(0.5)
    with restore_world(save_world(world)) as again:
        for each in (world, again):
            each.tick(0.7)
        assert drawn(again) == drawn(world) != []


def test_a_dump_writes_them_unstarted(scene):
    box = scene(SYSTEMS + "nodes: {A: {particles: {image: spark, stream: true, end_tint: red}}}")
    box.wait(0.2)
    world = scene(dump_world(box.world)).world
    assert world.get(world.node("A"), Particles) == Particles("spark", stream=True, end_tint="red")


@pytest.mark.parametrize(
    "written", ["count: 0", "count: 10001", "seconds: 0", "end_tint: gold", "image: spork"]
)
def test_a_bad_field_is_refused_at_its_line(scene, written):
    with pytest.raises(SceneError, match=r"scene\.yaml:4:"):
        scene(SYSTEMS + f"nodes:\n  A: {{particles: {{{written}}}}}")


def test_code_is_told_of_a_bad_field(world):
    with pytest.raises(ValueError, match="`count` should be from 1 to 10,000"):
        Particles(count=0)
    world.spawn(Particles("spork"), name="Fire")
    with pytest.raises(DrawError, match=r"'Fire': Particles\.image.*spark"):
        frame_of(world)


def test_their_end_may_not_change_a_level(scene):
    level = "extends: classic\nboard: R\nsystems: {add: [particles]}\nparticles: {}\n"
    with pytest.raises(SceneError, match="a replay holds only moves"):
        scene(level + "connections: [{signal: particles_finished, action: win}]")
