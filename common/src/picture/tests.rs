use std::panic::catch_unwind;
use std::sync::Barrier;
use std::thread;

use anyhow::{Result, anyhow};
use bridge::{ROLES, role_number};

use super::recorder::MAX_FRAMES;
use super::{Animation, Cell, Role, capture, draw_only_every, record};
use crate::{Bounds, Failure, Grid, Point};

fn recorded(part: impl Fn()) -> Result<Box<dyn Animation>> {
    capture(&|| {
        part();
        Ok(())
    })
}

fn dot(glyph: char) {
    record(|sketch| sketch.points([Point::ZERO], glyph));
}

fn pictures(animation: &dyn Animation) -> Vec<String> {
    (0..animation.frame_count()).map(|step| animation.frame(step).cells.to_string()).collect()
}

#[test]
fn frames_come_back_in_any_order_on_one_rectangle() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..50 {
        let mut scatter = |reach: i64| -> Vec<(Point, Cell)> {
            let cell = |_| {
                let at = Point::new(random.i64(-reach..=reach), random.i64(-reach..=9));
                (at, Cell::new(random.char(..), *random.choice(&ROLES).unwrap()))
            };
            (0..reach % 7 * 9).map(cell).collect()
        };
        let frames: Vec<_> = (0..20).map(&mut scatter).collect();
        let draw = |cells: &Vec<_>| record(|sketch| sketch.cells(cells.iter().copied()));
        let animation = recorded(|| frames.iter().for_each(draw)).unwrap();

        let bounds = Bounds::of(frames.iter().flatten().map(|&(at, _)| at)).unwrap();
        assert_eq!(animation.frame_count(), frames.len());
        for step in (0..60).map(|_| random.usize(..frames.len())) {
            let mut expected = Grid::filled(bounds.width(), bounds.height(), Cell::from('.'));
            for &(at, cell) in &frames[step] {
                expected[at - bounds.min] = cell;
            }
            assert_eq!(animation.frame(step).cells, expected);
        }
    }
}

#[test]
fn layers_cover_each_other_and_a_grid_may_change_size() {
    let animation = recorded(|| {
        record(|sketch| sketch.grid(&Grid::filled(3, 1, '#')).points([Point::RIGHT], '@'));
        record(|sketch| sketch.points([Point::LEFT], 'o').grid(&Grid::filled(1, 2, 7)));
        record(|sketch| sketch.grid(&Grid::filled(9, 0, true)).caption("nothing"));
    });
    let animation = animation.unwrap();
    assert_eq!(pictures(&*animation), [".#@#\n....", "o7..\n.7..", "....\n...."]);
    assert_eq!([1, 2].map(|step| animation.frame(step).caption), ["step 1 of 2", "nothing"]);
    assert_eq!(pictures(&*recorded(|| record(|sketch| sketch)).unwrap()), ["."]);
}

#[test]
fn the_focus_is_the_mover_or_else_the_latest_change() {
    let [left, right] = [Point::new(-5, 1), Point::new(4, 1)];
    let animation = recorded(|| {
        record(|sketch| sketch.points([left], '#'));
        record(|sketch| sketch.points([left, right], '#'));
        record(|sketch| sketch.points([left, right], '#'));
        record(|sketch| sketch.points([left + Point::RIGHT], '@'));
    });
    let animation = animation.unwrap();
    assert_eq!([0, 1, 2, 3].map(|step| animation.frame(step).focus.x), [0, 9, 9, 1]);
}

#[test]
fn a_long_run_keeps_evenly_spaced_frames_and_the_last() {
    let at = |step: usize| Point::new(step as i64 % 11, 0);
    for (steps, every) in [(MAX_FRAMES, 1), (MAX_FRAMES + 1, 2), (5 * MAX_FRAMES + 3, 8)] {
        let draw = |step| record(|sketch| sketch.points([at(step)], '@'));
        let animation = recorded(|| (0..steps).for_each(draw)).unwrap();
        let kept: Vec<_> = (0..steps - 1).step_by(every).chain([steps - 1]).collect();
        assert_eq!(animation.frame_count(), kept.len());
        for (index, step) in kept.into_iter().enumerate() {
            let frame = animation.frame(index);
            assert_eq!(frame.caption, format!("step {step} of {}", steps - 1));
            assert!(frame.cells.positions(|cell| cell.glyph == '@').eq([at(step)]));
        }
        assert_eq!(animation.legend().starts_with(&format!("1 in {every} of")), every > 1);
    }
}

#[test]
fn frames_that_will_not_be_shown_are_not_drawn_and_the_others_keep_their_numbers() {
    for (steps, stride) in [(1000, 1), (MAX_FRAMES + 77, 2)] {
        let drawn = std::cell::Cell::new(0);
        let draw = |step: usize| {
            record(|sketch| {
                drawn.set(drawn.get() + 1);
                sketch.caption(step)
            });
        };
        draw_only_every(200);
        let animation = recorded(|| (0..steps).for_each(draw)).unwrap();
        assert!(drawn.get() <= steps / 200 + 2, "{drawn:?}");
        let last = (steps - 1).div_ceil(stride);
        assert_eq!(animation.frame_count(), last + 1);
        let captions = [0, 400, last].map(|index| animation.frame(index).caption);
        assert_eq!(captions, [0, 400 * stride, steps - 1].map(|step| step.to_string()));
    }
}

#[test]
fn frames_that_change_everywhere_are_thinned_sooner() {
    let digit = |step: usize| (step % 7) as u8;
    let draw = |step| record(|sketch| sketch.grid(&Grid::filled(340, 170, digit(step))));
    let animation = recorded(|| (0..400).for_each(draw)).unwrap();
    assert_eq!((animation.frame_count(), animation.legend()), (201, "1 in 2 of 400 steps kept"));
    for (index, step) in [(100, 200), (200, 399)] {
        assert_eq!(animation.frame(index).cells, Grid::filled(340, 170, digit(step).into()));
    }
}

#[test]
fn points_too_far_apart_are_a_limit_and_far_away_is_not() {
    let [min, max] = [i64::MIN, i64::MAX].map(|n| Point::new(n, n));
    let draw = |at| record(|sketch| sketch.points([at], '#'));
    for points in [[min, max], [Point::ZERO, Point::new(2048, 2047)]] {
        let error = recorded(|| points.into_iter().for_each(draw)).err().unwrap();
        assert!(matches!(error.downcast_ref(), Some(Failure::Limit(_))), "{error}");
    }
    for points in [[min, min + Point::RIGHT], [max + Point::LEFT, max]] {
        let animation = recorded(|| points.into_iter().for_each(draw)).unwrap();
        assert_eq!(pictures(&*animation), ["#.", ".#"]);
    }
}

#[test]
fn a_part_with_no_answer_keeps_its_pictures_and_a_broken_one_does_not() {
    let outcome = |frames: usize, error: fn() -> anyhow::Error| {
        let part = || {
            (0..frames).for_each(|_| dot('#'));
            Err(error())
        };
        capture(&part).map(|animation| animation.legend().to_owned()).map_err(|e| e.to_string())
    };
    assert_eq!(outcome(1, || Failure::Unsolved.into()), Ok("not solved yet".into()));
    assert_eq!(outcome(0, || Failure::Unsolved.into()), Err(Failure::NotOffered.to_string()));
    assert_eq!(outcome(0, || Failure::NoSolution("x".into()).into()), Err("no solution: x".into()));
    assert_eq!(outcome(1, || anyhow!("broken")), Err("broken".into()));
    assert_eq!(recorded(|| ()).err().unwrap().downcast_ref(), Some(&Failure::NotOffered));
}

#[test]
fn nothing_is_drawn_outside_show_or_from_inside_a_drawing() {
    let forbidden = || record(|_| panic!("this is not to be drawn"));
    forbidden();
    let nested = recorded(|| {
        record(|sketch| {
            forbidden();
            sketch
        });
    });
    assert_eq!(nested.unwrap().frame_count(), 1);
    forbidden();
    assert!(catch_unwind(|| recorded(|| panic!("in the part")).is_ok()).is_err());
    forbidden();
}

#[test]
fn threads_record_apart() {
    let barrier = &Barrier::new(2);
    thread::scope(|scope| {
        for glyph in ['a', 'b'] {
            scope.spawn(move || {
                let animation = recorded(|| {
                    barrier.wait();
                    dot(glyph);
                    barrier.wait();
                });
                assert_eq!(pictures(&*animation.unwrap()), [glyph.to_string()]);
            });
        }
    });
}

#[test]
fn roles_are_listed_in_order() {
    assert!(ROLES.map(role_number).into_iter().eq(0..ROLES.len() as u8));
}

#[test]
fn a_level_spans_the_ramp_for_any_range() {
    let ramp = &ROLES[ROLES.len() - 16..];
    assert!((0..=15).map(|n| Role::level(n, 0..=15)).eq(ramp.iter().copied()));
    assert_eq!([-9, 99].map(|n| Role::level(n, 0..=9)), [ramp[0], ramp[15]]);
    assert_eq!(Role::level(i64::MAX, i64::MIN..=i64::MAX), ramp[15]);
    assert_eq!(Role::level(u128::MAX, 0..=u128::MAX), ramp[15]);
    assert_eq!(Role::level(3, 3..=3), ramp[0]);
    let deep = 9;
    let shallow = 0;
    assert_eq!([9, 0].map(|depth| Role::level(depth, deep..=shallow)), [ramp[0], ramp[15]]);
}
