//! Turns the course of a writing brush into the outline of its ink.
//!
//! A figure is a paragraph: its name, and then strokes with `|` or a new line between them. A
//! stroke is a smooth curve through points, each written `x,y,width`. A sharp corner is two strokes.

use macroquad::math::{Vec2, Vec3, vec2};

/// The mark that a brush of width 1 leaves, clockwise: a drop with its tip to the upper left. It
/// gives strokes the slanted heads and round feet of regular script.
const TIP: [Vec2; 9] = [
    vec2(-0.62, -0.52),
    vec2(0.05, -0.46),
    vec2(0.38, -0.26),
    vec2(0.55, 0.05),
    vec2(0.52, 0.33),
    vec2(0.3, 0.5),
    vec2(0.0, 0.5),
    vec2(-0.28, 0.32),
    vec2(-0.46, 0.0),
];

/// The straight pieces between two points of a stroke.
const STEPS: usize = 6;

/// An SVG path for each wanted figure, with its name as the id.
pub(super) fn paths(figures: &str, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    let lines: Vec<_> = figures.lines().collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first);
    let path = |(name, lines): (&&str, &[&str])| {
        let strokes = lines.iter().flat_map(|line| line.split('|'));
        let ink: Option<String> = strokes.map(|stroke| Some(outline(&points(stroke)?))).collect();
        Some(format!(r#"<path id="{name}" d="{}"/>"#, ink?))
    };
    paragraphs.filter(|(name, _)| is_wanted(name)).map(path).collect()
}

/// The points of a stroke, with the width as `z`.
fn points(stroke: &str) -> Option<Vec<Vec3>> {
    let point = |text: &str| {
        let mut numbers = text.split(',').map(|number| number.parse().ok());
        Some(Vec3::new(numbers.next()??, numbers.next()??, numbers.next()??))
    };
    let points: Vec<_> = stroke.split_whitespace().map(point).collect::<Option<_>>()?;
    (points.len() > 1).then_some(points)
}

/// Path data for the band that the tip sweeps, and for its mark at each point. All run clockwise,
/// so that they add up where they overlap.
fn outline(points: &[Vec3]) -> String {
    let course = smooth(points);
    let edge = |side: f32| {
        let course = &course;
        (0..course.len()).map(move |index| {
            let heading =
                course[(index + 1).min(course.len() - 1)] - course[index.saturating_sub(1)];
            let reach = |corner: &Vec2| corner.dot(heading.truncate().perp()) * side;
            let farthest = TIP.into_iter().max_by(|a, b| reach(a).total_cmp(&reach(b)));
            pressed(farthest.unwrap_or_default(), course[index])
        })
    };
    let marks = points.iter().map(|&point| polygon(TIP.map(|corner| pressed(corner, point))));
    marks.chain([polygon(edge(-1.0).chain(edge(1.0).rev()))]).collect()
}

/// Where a corner of the tip lands, with the brush at `point`.
fn pressed(corner: Vec2, point: Vec3) -> Vec2 {
    point.truncate() + corner * point.z
}

/// A Catmull-Rom curve through the points.
fn smooth(points: &[Vec3]) -> Vec<Vec3> {
    let last = points.len() - 1;
    let at = |step: usize| {
        let (span, t) = (step / STEPS, (step % STEPS) as f32 / STEPS as f32);
        let [a, b, c, d] =
            [span.saturating_sub(1), span, span + 1, span + 2].map(|i| points[i.min(last)]);
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    };
    (0..=last * STEPS).map(at).collect()
}

fn polygon(corners: impl IntoIterator<Item = Vec2>) -> String {
    let corners: Vec<_> =
        corners.into_iter().map(|at| format!("{:.1} {:.1}", at.x, at.y)).collect();
    format!("M{}z", corners.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_passes_through_its_points() {
        let points = points("0,0,8 30,10,4 40,50,1").unwrap();
        assert_eq!(smooth(&points).into_iter().step_by(STEPS).collect::<Vec<_>>(), points);
    }

    #[test]
    fn a_stroke_needs_two_whole_points() {
        let dash = |figures| paths(figures, |name| name == "dash");
        assert!(dash("# A dash\n\ndash\n0,0,1 9,0,1").unwrap().starts_with(r#"<path id="dash""#));
        assert_eq!(dash("dash\n0,0,1"), None);
        assert_eq!(dash("dash\n0,0,1 9,0"), None);
    }
}
