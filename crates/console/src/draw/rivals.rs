//! A race's rivals: miniatures in a column where the screen is wide, and else bars in rows.

use lianlian_controller::Target;
use lianlian_controller::view::{Effect, Rival, Tone};

use super::canvas::{Canvas, DOUBLE, ink, shorten, width};
use super::{Area, sketch};

/// The columns of a miniature, and the least of a screen that has room for them.
const MINIATURE: i32 = 22;
const WIDE: i32 = 104;
const NARROWEST_BAR: i32 = 15;

/// Cuts what it uses off `area`.
pub(super) fn draw(canvas: &mut Canvas, area: &mut Area, rivals: &[Rival]) {
    let count = rivals.len() as i32;
    if count == 0 {
        return;
    }
    if area.width >= WIDE && area.height >= 5 * count {
        let mut column = area.take_left(MINIATURE);
        canvas.fill(column, canvas.theme.panel);
        let height = (column.height / count).min(10);
        for (index, rival) in rivals.iter().enumerate() {
            let mut place = column.take_top(height).inset(1, 0);
            aim_by_click(canvas, place, index, rival);
            bar(canvas, place.take_top(1), rival);
            canvas.centred(
                place.take_bottom(1),
                &shorten(&rival.holds, place.width),
                ink(canvas.theme.dim),
            );
            sketch::progress(canvas, place, &rival.sketch);
        }
        return;
    }
    let across = (area.width / NARROWEST_BAR).max(1) as usize;
    for (first, row) in (0..).step_by(across).zip(rivals.chunks(across)) {
        let mut line = area.take_top(1);
        let columns = line.width / row.len() as i32;
        for (index, rival) in (first..).zip(row) {
            let place = line.take_left(columns).inset(1, 0);
            aim_by_click(canvas, place, index, rival);
            bar(canvas, place, rival);
        }
    }
}

fn aim_by_click(canvas: &mut Canvas, place: Area, index: usize, rival: &Rival) {
    if rival.is_aimed_at.is_some() {
        canvas.add_target(place, Target::Rival(index));
    }
}

/// An effect takes the place of the track while it lasts.
fn bar(canvas: &mut Canvas, row: Area, rival: &Rival) {
    let theme = canvas.theme;
    let mut style = ink(theme.text);
    if rival.is_aimed_at == Some(true) {
        style = ink(theme.accent).bold();
        canvas.text(row.x - 1, row.y, "▸", style);
    }
    let face = rival.face.filter(|_| !canvas.look.ascii && row.width > NARROWEST_BAR);
    let name = format!("{}{}", face.unwrap_or_default(), rival.name);
    let start = canvas.text(row.x, row.y, &shorten(&name, row.width / 2), style) + 1;
    canvas.right_aligned(row.right(), row.y, &rival.standing, ink(theme.accent).bold());
    let track = Area::new(start, row.y, row.right() - 4 - start, 1);
    match &rival.effect {
        Some(Effect { label, seconds, .. }) => {
            let room = row.right() - width(&rival.standing) - start - 3;
            canvas.text(
                start,
                row.y,
                &format!("{} {seconds}", shorten(label, room)),
                canvas.badge(Tone::Bad),
            );
        }
        None => canvas.progress(track, (rival.done * track.width as f32) as i32, ink(theme.good)),
    }
}

/// The attack that the player suffers, on the foot of the board's `frame`.
pub(super) fn own_effect(canvas: &mut Canvas, frame: Area, effect: &Effect) {
    canvas.outline(frame.inset(1, 1), DOUBLE, ink(canvas.theme.bad).bold());
    let text = format!(" {} {} ", effect.label, effect.seconds);
    canvas.centred({ frame }.take_bottom(1), &text, canvas.badge(Tone::Bad));
}
