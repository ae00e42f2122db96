//! How fast no-guess boards are dealt, how hard they are, and that they are fair.

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_controller::internal::budgets;
use lianlian_core::mines::{Advice, Field, Outcome, advise};
use lianlian_core::{Cell, Seed};

use crate::peers::{tatham_deals, toollib_deal, toollib_odds, toollib_position};
use crate::{begin, dealt, name, no_guess, open_all};

/// The mean time and 3BV of a dealer's boards.
#[derive(Clone, Copy)]
struct Means {
    seconds: f64,
    bbbv: f64,
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    values.collect::<Samples>().mean()
}

pub(crate) fn speed(samples: u64, seed: Seed) {
    heading(&["No-guess deal", "Boards", "Ours: mean, p99, 3BV", "sgt-mines", "ms_toollib"]);
    // The peers are slow on the harder boards, so those get a share of the samples. ms_toollib
    // takes minutes for the largest.
    for (recipe, share, toollib_share) in [
        (no_guess(30, 16, 99), 1, Some(1)),
        (no_guess(30, 16, 130), 1, Some(10)),
        (no_guess(30, 16, 170), 2, Some(25)),
        (no_guess(100, 100, 2000), 20, None),
    ] {
        let count = samples.div_ceil(share);
        let tatham = tatham_deals(&recipe, count);
        // Everyone begins where sgt-mines chose to, which is anywhere.
        let first = |index: u64| {
            let theirs = tatham.as_ref().and_then(|(boards, _)| boards[index as usize].first);
            theirs.unwrap_or(Cell::new(3, 3))
        };
        let deals: Vec<_> = (0..count)
            .map(|index| timed(|| dealt(&recipe, first(index), seed.nth(index))))
            .collect();
        let times: Samples = deals.iter().map(|&(_, seconds)| seconds).collect();
        let bbbv = mean(deals.iter().map(|(layout, _)| layout.bbbv() as f64));

        let toollib = toollib_share.map(|share| {
            let deal = |index| timed(|| toollib_deal(&recipe, first(index)));
            let deals: Vec<_> = (0..samples.div_ceil(share)).map(deal).collect();
            let boards = deals.iter().filter_map(|(board, _)| board.as_ref());
            Means {
                seconds: mean(deals.iter().map(|&(_, seconds)| seconds)),
                bbbv: mean(boards.map(|board| ms_toollib::cal_bbbv(board) as f64)),
            }
        });
        let tatham = tatham.map(|(boards, seconds)| Means {
            seconds,
            bbbv: mean(boards.iter().map(|board| board.layout.bbbv() as f64)),
        });
        let compared = |peer: Option<Means>| {
            peer.map_or("not run".into(), |peer| {
                let (ratio, drift) =
                    (peer.seconds / times.mean(), 100.0 * (bbbv / peer.bbbv - 1.0));
                let time = duration(peer.seconds);
                format!("{time} ({ratio:.1}x), 3BV {:.1} (ours {drift:+.1}%)", peer.bbbv)
            })
        };
        let ours = [times.mean(), times.percentile(99.0)].map(duration).join(", ");
        let ours = format!("{ours}, {bbbv:.1}");
        row(&[&name(&recipe), &count.to_string(), &ours, &compared(tatham), &compared(toollib)]);
    }
}

/// Plays deals to the end with ms_toollib's safe cells alone, and with our hints alone.
pub(crate) fn fairness(samples: u64, seed: Seed) {
    heading(&["Finished without a guess", "First cell", "By ms_toollib", "By hints"]);
    let mut all_fair = true;
    for (recipe, count) in
        [(no_guess(30, 16, 99), samples), (no_guess(30, 16, 170), samples.div_ceil(10))]
    {
        for first in [Cell::new(0, 0), Cell::new(15, 14), Cell::new(7, 14)] {
            let games: Vec<Field> = (0..count)
                .map(|index| begin(&dealt(&recipe, first, seed.nth(index)), first))
                .collect();
            let [by_peer, by_hints] =
                [open_by_toollib, open_by_hint].map(|open: fn(&mut Field) -> bool| {
                    let is_won = |mut field: Field| {
                        while field.outcome() == Outcome::Playing && open(&mut field) {}
                        field.outcome() == Outcome::Won
                    };
                    let won = games.iter().filter(|&field| is_won(field.clone())).count();
                    all_fair &= won == games.len();
                    format!("{won} of {count}")
                });
            row(&[&name(&recipe), &first.to_string(), &by_peer, &by_hints]);
        }
    }
    assert!(all_fair, "a no-guess deal needed a guess");
}

fn open_by_toollib(field: &mut Field) -> bool {
    let odds = toollib_odds(toollib_position(field), field.mines());
    open_all(field, |cell| odds[usize::from(cell.row)][usize::from(cell.col)] == 0.0)
}

pub(crate) fn open_by_hint(field: &mut Field) -> bool {
    let advice = advise(&field.position(), &mut budgets::mines_advice());
    matches!(advice, Ok(Advice::Safe(deduction)) if field.open(deduction.cell).is_ok())
}
