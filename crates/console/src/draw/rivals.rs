//! A race's rivals: miniatures in a column where the screen is wide, and else bars in rows.

use lianlian_controller::view::Rival;

use super::canvas::{Canvas, ink, shorten};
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
        for rival in rivals {
            let mut place = column.take_top(height).inset(1, 0);
            bar(canvas, place.take_top(1), rival);
            place.take_bottom(1);
            sketch::draw(canvas, place, &rival.sketch);
        }
        return;
    }
    for row in rivals.chunks((area.width / NARROWEST_BAR).max(1) as usize) {
        let mut line = area.take_top(1);
        let columns = line.width / row.len() as i32;
        row.iter().for_each(|rival| bar(canvas, line.take_left(columns).inset(1, 0), rival));
    }
}

fn bar(canvas: &mut Canvas, row: Area, rival: &Rival) {
    let theme = canvas.theme;
    let start =
        canvas.text(row.x, row.y, &shorten(&rival.name, row.width / 2), ink(theme.text)) + 1;
    canvas.right_aligned(row.right(), row.y, &rival.standing, ink(theme.accent).bold());
    let track = Area::new(start, row.y, row.right() - 4 - start, 1);
    canvas.progress(track, (rival.done * track.width as f32) as i32, ink(theme.good));
}
