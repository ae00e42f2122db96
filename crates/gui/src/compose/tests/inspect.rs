//! Finds text in a scene that is missing, cut, overlapping or hard to read.

use lianlian_controller::view::{Body, Message, View};
use lianlian_controller::{Rgb, Target};
use macroquad::math::Rect;

use crate::art::{Art, Drawing};
use crate::colour::Shade;
use crate::geometry::Cut;
use crate::scene::{Edge, Scene, Shape, Zone};

/// What is wrong with `scene`, which shows `view` on a `background` of this colour.
pub(super) fn faults(view: &View, scene: &Scene, background: Rgb) -> Vec<String> {
    let (window, safe) = (scene.screen.area(), scene.screen.safe_area().inset(-0.5, -0.5));
    let (mut faults, mut written) = (Vec::new(), Vec::<(&str, Rect)>::new());
    let mut clip = window;
    for (index, shape) in scene.shapes.iter().enumerate() {
        if let Shape::Clip(area) = shape {
            clip = *area;
        }
        // A message's card hides what lies under it.
        if let Shape::Slab { area, edge: Edge::Sharp, .. } = shape
            && scene.zones.iter().any(|(card, zone)| {
                *zone == Zone::Target(Target::Nothing)
                    && card.point().abs_diff_eq(area.point(), 0.01)
            })
        {
            written.retain(|(_, text)| !text.overlaps(area));
        }
        // So does a bomb, on the corner of its tile.
        if let Shape::Picture { art: Art::Drawing(Drawing::Bomb, _), area, .. } = shape {
            written.retain(|(text, place)| text.chars().count() > 1 || !place.overlaps(area));
        }
        let Shape::Text { label, area, paint } = shape else { continue };
        let mut check = |is_sound: bool, fault: &str| {
            faults.extend((!is_sound).then(|| format!("\"{}\" {fault}", label.text)));
        };
        check(!label.is_cut, "is cut short");
        check(!label.splits_a_word, "has a split word");
        check(label.glyphs.iter().all(|(glyph, _)| glyph.exists()), "lacks a glyph");
        // A line is taller than its letters.
        let letters = area.inset(0.5, 0.12 * area.h.min(40.0));
        let Some(seen) = letters.intersect(clip) else {
            check(clip != window, "is outside the window");
            continue;
        };
        // Scrolling brings the rest into sight, but only a board scrolls sideways.
        check(clip != window || seen.h >= letters.h - 0.1, "is clipped");
        check(
            matches!(view.body, Body::Board(_)) && clip != window || seen.w >= letters.w - 0.1,
            "is clipped",
        );
        check(safe.combine_with(seen).size().abs_diff_eq(safe.size(), 0.01), "is behind a notch");
        for (other, _) in written.iter().filter(|(_, other)| other.overlaps(&seen)) {
            check(false, &format!("overlaps \"{other}\""));
        }
        let mut is_in_clip = true;
        let ground = scene.shapes[..index].iter().fold(background, |under, shape| {
            if let Shape::Clip(area) = shape {
                is_in_clip = area.contains(seen.center());
            }
            if is_in_clip { cover(under, shape, seen) } else { under }
        });
        let ratio = paint.colour.contrast(ground);
        check(ratio >= 4.5, &format!("has a contrast of {ratio:.1}"));
        written.push((&label.text, seen));
    }

    let mut expected: Vec<&str> = view.status.iter().map(|figure| &*figure.value).collect();
    expected.extend(
        view.message
            .iter()
            .flat_map(|message| message.headline.iter().chain(texts(message)))
            .map(String::as_str),
    );
    expected.extend(view.rivals.iter().flat_map(|rival| [&*rival.name, &rival.standing]));
    expected.extend(view.warning.as_deref());
    expected.extend(matches!(view.body, Body::Board(_)).then_some(&*view.title));
    let is_written = |text: &str| written.iter().any(|(other, _)| *other == text);
    expected.extend(view.tab.as_ref().map(|tab| match tab.names.get(tab.current) {
        Some(name) if is_written(name) => &**name,
        _ => &*tab.label,
    }));
    if let Body::Menu(menu) = &view.body {
        expected.push(&menu.items[menu.focus].label);
    }
    expected.retain(|text| !text.is_empty() && !is_written(text));
    faults.extend(expected.iter().map(|text| format!("\"{text}\" is missing")));

    for button in
        view.buttons.iter().chain(view.message.iter().flat_map(|message| &message.buttons))
    {
        let zone = Zone::Target(Target::Button(button.action));
        let is_reachable = |&(area, found): &(Rect, Zone)| {
            found == zone
                && area.size().min_element() >= 24.0
                && scene.zone_at(area.center()) == Some((area, zone))
        };
        faults.extend(
            (!scene.zones.iter().any(is_reachable))
                .then(|| format!("{} has no button", button.label)),
        );
    }
    faults.extend(small_targets(scene).map(|(area, zone)| format!("{zone:?} is {}", area.size())));
    faults
}

/// All that `message` has to say under its headline.
fn texts(message: &Message) -> Vec<&String> {
    let Some(card) = &message.card else { return vec![&message.text] };
    let values = card.figures.iter().map(|figure| &figure.value);
    values
        .chain(card.places.iter().flatten())
        .chain(card.goals.iter().map(|(goal, _)| goal))
        .chain([&card.text])
        .collect()
}

/// What a finger could miss, but for cells, and for rows that are partly scrolled out of sight.
fn small_targets(scene: &Scene) -> impl Iterator<Item = &(Rect, Zone)> {
    let is_clipped = |area: Rect| {
        let meets =
            |clip: &Rect| (clip.y - area.y).abs().min((clip.bottom() - area.bottom()).abs()) < 0.1;
        scene.shapes.iter().any(|shape| matches!(shape, Shape::Clip(clip) if meets(clip)))
    };
    scene.zones.iter().filter(move |(area, zone)| {
        let is_small = area.w < 43.99 || area.h < 43.99 && !is_clipped(*area);
        scene.screen.touch
            && is_small
            && !matches!(zone, Zone::Cells(_) | Zone::Target(Target::Nothing))
    })
}

/// The colour behind `text` once `shape` is painted over `under`.
fn cover(under: Rgb, shape: &Shape, text: Rect) -> Rgb {
    use Drawing::{Bomb, Covered, Open, Tile};
    match *shape {
        Shape::Slab { area, edge: Edge::Sharp, top, bottom, .. }
            if area.contains(text.center()) =>
        {
            under.toward(top.colour.toward(bottom.colour, 0.5), top.opacity)
        }
        Shape::Picture { art: Art::Drawing(Bomb | Covered | Open | Tile, main), area, .. }
            if area.contains(text.center()) =>
        {
            main
        }
        _ => under,
    }
}
