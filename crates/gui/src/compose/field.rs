//! One cell of a minefield: covered or open, with its number, flag, mine or odds.

use lianlian_controller::Rgb;
use lianlian_controller::view::{Face, Icon, Mark, Square};
use macroquad::math::{Rect, Vec2};

use super::canvas::Canvas;
use crate::art::{Art, Drawing, Symbol};
use crate::colour::{BLACK, FIRE, Shade, WHITE};
use crate::geometry::{Cut, around};
use crate::motion::ease_out;
use crate::scene::{Edge, Pose};

/// How much of its number's colour an open cell takes.
const NUMBER_TINT: f32 = 0.1;

/// `marked` is the colour of the cell's mark.
pub(super) fn draw(
    canvas: &mut Canvas,
    square: Square,
    cell: Rect,
    marked: Option<Rgb>,
    hovered: bool,
) {
    let theme = canvas.theme;
    // Only what a page adds is bright. What it goes on from keeps just its outline.
    let is_earlier = square.sign.is_none()
        && matches!(square.mark, Some(Mark::SupposedMine | Mark::SupposedSafe));
    let marked = marked.filter(|_| !is_earlier);
    let is_ruled_out =
        square.sign.is_none() && matches!(square.mark, Some(Mark::KnownSafe | Mark::SupposedSafe));
    let ink = |usual: Rgb| if marked.is_some() { theme.inks[0] } else { usual };
    let number = |count: u8| theme.numbers[usize::from(count.clamp(1, 8)) - 1];
    let (drawing, ground) = match square.face {
        Face::Number(0) | Face::Mine => (Drawing::Open, theme.open),
        _ if square.is_dimmed => (Drawing::Open, theme.open),
        Face::Number(count) => (Drawing::Open, theme.open.toward(number(count), NUMBER_TINT)),
        Face::Exploded => (Drawing::Open, FIRE),
        _ if is_ruled_out => (Drawing::Open, theme.open),
        _ if square.mark == Some(Mark::Pressed) => {
            (Drawing::Open, theme.covered.toward(theme.open, 0.6))
        }
        _ if hovered => (Drawing::Covered, theme.covered.toward(WHITE, 0.16)),
        _ => (Drawing::Covered, theme.covered),
    };
    canvas.drawing(drawing, marked.unwrap_or(ground), cell);

    let raised = cell.offset(-Vec2::Y * cell.h * 0.03);
    let emblem = raised.middle(cell.w * 0.74, cell.w * 0.74);

    if square.is_doubted() {
        canvas.picture(Art::Drawing(Drawing::Flag, theme.flag), emblem, WHITE.faint(0.4));
    }
    if is_earlier {
        canvas.slab(
            cell.inset(cell.w * 0.06, cell.w * 0.06),
            cell.w * 0.14,
            Edge::Line((cell.w * 0.07).max(1.5)),
            theme.supposed(),
        );
    }
    let pale = if is_earlier { theme.supposed() } else { theme.dim };
    match (square.face, square.odds) {
        _ if let Some(sign) = central_sign(square) => {
            let size = cell.w * if sign.chars().count() > 1 { 0.5 } else { 0.62 };
            canvas.sign(sign, size, ink(theme.text), raised.center());
        }
        _ if is_ruled_out && is_earlier => {
            canvas.slab(
                cell.middle(cell.w * 0.36, cell.w * 0.36),
                cell.w * 0.18,
                Edge::Line(cell.w * 0.06),
                pale,
            );
        }
        (_, None) if is_ruled_out => canvas.symbol(Symbol::Check, cell, cell.w * 0.45, pale),
        (_, odds) if is_earlier || (odds.is_none() && square.mark == Some(Mark::KnownMine)) => {
            if is_earlier {
                canvas.symbol(Symbol::Of(Icon::Mine), raised, cell.w * 0.58, theme.text);
            } else {
                canvas.fill(emblem, cell.w, theme.danger);
                canvas.drawing(Drawing::Mine, WHITE, emblem);
            }
        }
        (Face::Flag, _) if square.is_doubted() => {}
        (Face::Number(count @ 1..), _) => {
            // It makes way for its badge.
            let aside = Vec2::new(-0.13, 0.06) * if square.sign.is_some() { cell.w } else { 0.0 };
            canvas.sign(
                &count.to_string(),
                cell.w * 0.58,
                if square.is_dimmed {
                    theme.open.toward(theme.dim, 0.4)
                } else {
                    ink(number(count))
                },
                cell.center() + aside,
            );
        }
        (Face::Mine | Face::Exploded, _) => {
            if square.face == Face::Exploded {
                canvas.particle(Drawing::Glow, cell.center(), cell.w * 1.25, theme.selected);
            } else if marked.is_none() {
                canvas.drawing(Drawing::Open, theme.danger.toward(theme.covered, 0.22), cell);
            }
            canvas.drawing(Drawing::Mine, WHITE, cell.middle(cell.w * 0.78, cell.w * 0.78));
        }
        (Face::Flag, _) => canvas.drawing(Drawing::Flag, ink(theme.flag), emblem),
        (Face::WrongFlag, _) => {
            canvas.drawing(Drawing::Flag, ink(theme.flag), emblem);
            let cross = around(cell.point() + cell.size() * 0.68, cell.size() * 0.5);
            canvas.picture(Art::plain(Drawing::Disc), cross, FIRE);
            canvas.symbol(Symbol::Cross, cross, cross.w * 0.85, WHITE);
        }
        (Face::Covered | Face::Question, Some(percent)) => {
            odds(canvas, percent, raised, ink(theme.text))
        }
        (Face::Covered, None) if square.mark == Some(Mark::Hint) => {
            canvas.symbol(Symbol::Check, raised, cell.w * 0.62, theme.inks[3]);
        }

        (Face::Question, None) => canvas.sign("?", cell.w * 0.58, ink(theme.text), raised.center()),
        (Face::Covered, None) | (Face::Number(0) | Face::Empty | Face::Wall | Face::Tile(_), _) => {
        }
    }
}

/// The sign that takes the place of a cell's face.
fn central_sign(square: Square) -> Option<&'static str> {
    let is_blank = matches!(square.face, Face::Covered | Face::Question) || square.is_doubted();
    let is_plain =
        square.odds.is_none() && matches!(square.mark, None | Some(Mark::Danger | Mark::Hint));
    square.sign.or((square.is_played && is_plain).then_some("×")).filter(|_| is_blank)
}

/// The signs that have no room in the middle of a cell, on its upper corners.
pub(super) fn badges(canvas: &mut Canvas, square: Square, cell: Rect) {
    let side = (cell.w * 0.52).clamp(11.0, 26.0);
    let signs = [
        (square.sign, cell.right() - side * 0.3),
        (square.is_played.then_some("×"), cell.x + side * 0.6),
    ];
    for (sign, x) in signs {
        let Some(sign) = sign.filter(|_| sign != central_sign(square)) else { continue };
        let place = around(Vec2::new(x, cell.y + side * 0.3), Vec2::splat(side));
        canvas.fill(place.inset(-1.0, -1.0), side, WHITE);
        canvas.fill(place, side, canvas.theme.inks[0]);
        match sign {
            "×" => canvas.symbol(Symbol::Cross, place, side * 0.85, WHITE),
            _ => canvas.sign(sign, side * 0.8, WHITE, place.center()),
        }
    }
}

/// The chance of a mine, as a figure over a bar.
fn odds(canvas: &mut Canvas, percent: u8, cell: Rect, ink: Rgb) {
    let theme = canvas.theme;
    let (ground, ink) = match percent {
        0 => (Some(theme.hint), theme.inks[0]),
        100.. => (Some(theme.danger), theme.inks[0]),
        _ => (None, ink),
    };
    let mut inside = cell.inset(cell.w * 0.12, cell.w * 0.15);
    if let Some(ground) = ground {
        canvas.fill(inside, cell.w * 0.1, ground);
    } else {
        let bar = inside.cut_bottom(cell.h * 0.09).inset(cell.w * 0.04, 0.0);
        canvas.fill(bar, bar.h, BLACK.faint(0.3));
        let full = Rect { w: (bar.w * f32::from(percent) / 100.0).max(bar.h), ..bar };
        canvas.fill(full, bar.h, theme.flag);
    }
    let size = cell.w * if percent < 100 { 0.42 } else { 0.35 };
    canvas.sign(&percent.to_string(), size, ink, inside.center());
}

/// The cover of a cell that has been opened, on its way out. At 1 it is gone.
pub(super) fn lifting_cover(canvas: &mut Canvas, cell: Rect, gone: f32) {
    if gone < 1.0 {
        let pose = Pose::REST.scaled(cell.center(), Vec2::splat(1.0 - 0.7 * ease_out(gone)));
        canvas.posed(pose.faded(1.0 - gone * gone), |canvas| {
            canvas.drawing(Drawing::Covered, canvas.theme.covered, cell);
        });
    }
}
