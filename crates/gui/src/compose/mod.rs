//! Lays a view out as a scene.

mod battle;
mod board;
mod buttons;
mod calendar;
mod canvas;
mod cards;
mod chart;
mod effects;
mod field;
mod invitation;
mod item;
mod layout;
mod logo;
mod menu;
mod message;
mod page;
mod result;
mod rivals;
mod ruler;
mod scroll;
mod sketch;
mod spacing;
mod special;
mod square;
mod status;
mod table;
#[cfg(test)]
mod tests;
mod title;
mod trail;
mod writing;

use lianlian_controller::view::{Body, MenuStyle, View};
use lianlian_controller::{Cue, Look};
use macroquad::math::Vec2;

use self::canvas::Canvas;
use self::layout::Layout;
use crate::framed_board::FramedBoard;
use crate::motion::{ease_out, part};
use crate::scene::{Pose, Scene, Screen};
use crate::stage::Stage;
use crate::text::Fonts;

/// Lays out `view`. This also keeps the stage's scrolling and zoom within what the view allows.
pub(crate) fn compose(
    view: &View,
    look: &Look,
    screen: Screen,
    stage: &mut Stage,
    fonts: &mut Fonts,
) -> Scene {
    // The player's text size multiplies the browser's.
    let screen =
        Screen { text_scale: (screen.text_scale * look.text_scale).clamp(1.0, 2.0), ..screen };
    stage.framed_board = FramedBoard::after(stage.framed_board.take(), view);
    let mut canvas = Canvas::new(screen, look, stage, fonts);
    let layout = Layout::new(&mut canvas, view);

    canvas.stage.viewport.show_page();
    let entered = ease_out(part(canvas.stage.motion.progress(|cue| *cue == Cue::Scene), 0.0, 0.5));
    let entrance = Pose::REST.moved(Vec2::Y * 10.0 * (1.0 - entered)).faded(0.3 + entered);
    let pose = if let Body::Board(_) = view.body { Pose::REST } else { entrance };
    canvas.posed(pose, |canvas| match &view.body {
        Body::Board(board) => {
            let covered = message::overhang(canvas, view, &layout);
            board::draw(canvas, board, [layout.body, layout.overview], covered);
        }
        Body::Menu(menu) => match &menu.style {
            MenuStyle::Title(line) => {
                title::draw(canvas, &view.title, line, menu, [layout.logo, layout.body])
            }
            MenuStyle::Cards => cards::draw(canvas, menu, layout.body),
            MenuStyle::Calendar(weekdays) => calendar::draw(canvas, weekdays, menu, layout.body),
            MenuStyle::List => menu::draw(canvas, menu, layout.body),
        },
        Body::Table(table) => table::draw(canvas, table, layout.body),
        Body::Text(blocks) => page::draw(canvas, blocks, layout.body),
    });

    result::dim(&mut canvas, view);
    rivals::draw(&mut canvas, &view.rivals, &layout.rivals);
    status::draw(&mut canvas, view, &layout);
    battle::draw(&mut canvas, view, &layout);
    effects::confetti(&mut canvas);
    message::draw(&mut canvas, view, &layout);
    result::draw(&mut canvas, view, &layout);
    buttons::draw(&mut canvas, &view.buttons, &layout.buttons);
    effects::long_press(&mut canvas);
    canvas.finish()
}
