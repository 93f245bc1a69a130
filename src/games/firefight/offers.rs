//! What a side could be ordered to do now, the likeliest first.

use super::cover::{is_in_cover, position_at, posts};
use super::leading::Word;
use super::orders::Action;
use super::pieces::GRENADES;
use super::state::Phase;
use super::view::{View, only};
use crate::rulebook::prelude::*;

/// How many of the best shots are put forward unasked.
const FEW: usize = 3;
/// In men that it can be expected to put down.
const GOOD_SHOT: f64 = 0.5;

impl View<'_> {
    pub fn offers(&self, chosen: &[FigureId]) -> Vec<Offer> {
        let side = self.side();
        if self.state.decider() != Some(side) {
            return Vec::new();
        }
        let squad = self.men(side);
        let men = self.party(&only(chosen, &|man| squad.contains(&man)));
        let mut offers = match self.state.phase {
            Phase::Deploy(_) => self.offers_to_deploy(&men),
            Phase::Tied(_) => vec![Action::GoSecond.plain(OfferKind::Task, &[])],
            Phase::Charged(..) if men.is_empty() => self.best_shots(),
            Phase::Charged(..) => vec![self.offer_to_fire(&men)],
            _ if men.is_empty() => self.offers_to_the_squad(),
            _ => self.offers_to(&men, chosen),
        };
        let finish = match self.state.phase {
            Phase::Deploy(_) => Action::Ready,
            Phase::Tied(_) => Action::GoFirst,
            Phase::Charged(..) => Action::Stand,
            _ => Action::Pass,
        };
        offers.push(finish.plain(OfferKind::EndTurn, &[]));
        offers.retain(|offer| offer.aim != Aim::OneOf(Vec::new()));
        offers
    }

    /// A group's leader, chosen alone, stands for the whole group.
    pub fn party(&self, chosen: &[FigureId]) -> Vec<FigureId> {
        let led = self.state.groups.iter().find(|group| chosen == [group.leader]);
        match led.filter(|group| self.is_able(group.leader)) {
            Some(group) => only(&group.men, &|man| self.is_present(man)),
            None => chosen.to_vec(),
        }
    }

    /// Each group, and each man or weapon team that is in none.
    pub fn acting_units(&self) -> Vec<Vec<FigureId>> {
        let able = self.able_men(self.side());
        let heads = only(&able, &|man| match self.group_of(man) {
            Some(group) => group.leader == man,
            None => self.mate(man).is_none_or(|mate| mate > man || !able.contains(&mate)),
        });
        heads.into_iter().map(|man| self.party(&[man])).collect()
    }

    fn offers_to_deploy(&self, men: &[FigureId]) -> Vec<Offer> {
        let mut offers = Vec::new();
        if !men.is_empty() {
            let aim = match self.is_real_table() {
                true => Aim::no_target(),
                false => Aim::Point(self.table().width),
            };
            offers.push(Offer { name: "Deploy", ..Action::Post.offer(OfferKind::Move, men, aim) });
            offers.push(Action::Post.offer(
                OfferKind::Move,
                men,
                Aim::pieces(self.table().buildings()),
            ));
        }
        if self.state.terms.fire_teams {
            offers.extend(self.offers_to_group(men));
        }
        offers
    }

    fn offers_to_group(&self, men: &[FigureId]) -> Vec<Offer> {
        let form = |men: &[FigureId]| Action::FormGroup.plain(OfferKind::Task, men);
        match men {
            [] => self.able_leaders(self.side()).into_iter().map(|man| form(&[man])).collect(),
            [man] if !self.is_leader(*man) => Vec::new(),
            _ => vec![form(men)],
        }
    }

    fn offers_to_the_squad(&self) -> Vec<Offer> {
        let mut offers = self.offer_to_advance();
        offers.extend(self.best_shots());
        offers.extend(self.offers_to_steady_the_squad());
        offers.extend(self.offers_to_group(&[]));
        offers
    }

    pub fn offers_to_steady_the_squad(&self) -> Vec<Offer> {
        let squad = self.men(self.side());
        self.appeals(&[Word::Rally, Word::Unsuppress], &squad, &squad)
    }

    fn offer_to_advance(&self) -> Vec<Offer> {
        let everyone = Action::Advance.plain(OfferKind::Task, &self.men(self.side()));
        self.may_advance(self.side()).then_some(everyone).into_iter().collect()
    }

    fn offers_to(&self, men: &[FigureId], chosen: &[FigureId]) -> Vec<Offer> {
        let (squad, enemies) = (self.men(self.side()), self.enemy_places(men[0]));
        let has_grenades = men.iter().any(|&man| self.get(man, GRENADES) > 0);
        let is_near = |enemy| {
            let reach = self.numbers.distances.assault + self.numbers.distances.full_move;
            self.is_real_table() || men.iter().any(|&man| self.gap(man, enemy) <= reach)
        };
        let near = only(&enemies, &is_near);

        let mut offers = vec![self.offer_to_fire(men)];
        if has_grenades {
            offers.push(Action::Throw.offer(OfferKind::Attack, men, Aim::figures(&near)));
        }
        offers.push(Action::Assault.offer(OfferKind::Attack, men, Aim::figures(&near)));
        offers.extend(self.offers_to_move(men));
        offers.push(Action::Lift.offer(
            OfferKind::Task,
            men,
            Aim::figures(&self.casualties_lying_out()),
        ));
        offers.extend(self.offers_to_group(&only(chosen, &|man| squad.contains(&man))));
        offers.extend(self.appeals(&[Word::Rally, Word::Unsuppress], &men[..1], &squad));
        offers.extend(self.appeals(
            &[Word::Rally, Word::Unsuppress],
            &only(&squad, &|m| m != men[0]),
            men,
        ));
        offers.push(Action::Aim.plain(OfferKind::Task, men));
        let leaders = only(&self.able_leaders(self.side()), &|leader| leader != men[0]);
        let nearest = leaders.into_iter().min_by_key(|&leader| self.gap(leader, men[0]));
        offers.extend(self.appeals(&[Word::Motivate], nearest.as_slice(), &men[..1]));
        let to_the_rest = self.appeals(&[Word::Motivate], &men[..1], &squad).into_iter();
        offers.extend(to_the_rest.map(|offer| Offer { kind: OfferKind::Minor, ..offer }));
        if has_grenades {
            let kind = if near.is_empty() { OfferKind::Minor } else { OfferKind::Task };
            offers.push(Action::Prime.plain(kind, men));
        }
        offers.extend(self.offer_to_advance());
        let held = enemies.into_iter().map(Target::Figure);
        let places = Aim::OneOf(held.chain(self.empty_buildings_near(men[0])).collect());
        offers.extend(
            [Action::Cover, Action::Clear]
                .map(|to| to.offer(OfferKind::Minor, men, places.clone())),
        );
        offers
    }

    fn offers_to_move(&self, men: &[FigureId]) -> Vec<Offer> {
        let mut offers =
            vec![Action::Move.offer(OfferKind::Move, men, Aim::pieces(self.table().buildings()))];
        if self.is_real_table() {
            offers.push(Action::Move.plain(OfferKind::Move, men));
            return offers;
        }
        let far = self.allowance(men[0]);
        let name = if self.suppressions(men[0]) > 0 { "Dive" } else { "Move" };
        let pace = Pace { name, allowance: Allowance { open: far, crossing: far } };
        offers.push(Action::Move.offer(OfferKind::Move, men, Aim::Ground(vec![pace])));
        if let [man] = *men {
            let dive = Action::Move.offer(
                OfferKind::Task,
                men,
                Aim::OneOf(self.nearest_cover(man).into_iter().collect()),
            );
            offers.push(Offer { name: "Dive to cover", ..dive });
        }
        offers
    }

    /// Somewhere to dive to, for a man in the open.
    fn nearest_cover(&self, man: FigureId) -> Option<Target> {
        let ground = self.ground();
        let far = |place: &Place| match position_at(*place) {
            Position::Man(at) => ground.centre(self.position(man)).distance(at),
            building => ground.range(self.position(man), building),
        };
        let post = posts(ground).into_iter().min_by_key(far);
        match post.filter(|post| far(post) <= self.numbers.distances.dive) {
            _ if is_in_cover(ground, self[man].place) => None,
            Some(Place::In(building)) => Some(Target::Terrain(building)),
            Some(Place::At(point)) => Some(Target::Ground(point)),
            _ => None,
        }
    }

    /// From each of some leaders, to those of some men who have a use for it.
    fn appeals(&self, words: &[Word], leaders: &[FigureId], men: &[FigureId]) -> Vec<Offer> {
        let mut offers = Vec::new();
        for &word in words {
            let action = [Action::Motivate, Action::Unsuppress, Action::Rally][word as usize];
            for leader in only(leaders, &|man| self.is_leader(man) && self.is_free(man)) {
                let could_heed = |man| match man == leader {
                    true => word == Word::Unsuppress,
                    false => self.is_able(leader),
                };
                let needy = only(men, &|man| self.needless(word, man).is_none() && could_heed(man));
                offers.push(action.offer(OfferKind::Task, &[leader], Aim::figures(&needy)));
            }
        }
        offers
    }

    /// Every target, so that pointing at any of them says why not. The best come first.
    fn offer_to_fire(&self, men: &[FigureId]) -> Offer {
        let mut targets = self.men(self.side().opponent());
        if !self.is_real_table() {
            let firers = self.firers(men).unwrap_or_default();
            let worth =
                |enemy| self.volley(&firers, enemy).map_or(0.0, |volley| self.worth_of(&volley));
            targets.arrange_by_key(|&enemy| (worth(enemy) * -1000.0) as i32);
        }
        Action::Fire.offer(OfferKind::Attack, men, Aim::figures(&targets))
    }

    /// Only geometry can find these without a string of questions.
    fn best_shots(&self) -> Vec<Offer> {
        if self.is_real_table() || self.afford(self.numbers.costs.fire).is_err() {
            return Vec::new();
        }
        let shots =
            self.acting_units().into_iter().filter_map(|men| Some((self.best_shot(&men)?, men)));
        let mut shots: Vec<_> = shots.collect();
        shots.arrange_by_key(|((worth, _), _)| (worth * -1000.0) as i32);
        // Long shots would crowd out better orders, and two alike need only one card.
        let is_opening = self.may_advance(self.side());
        shots.retain(|((worth, _), _)| {
            *worth >= if is_opening { GOOD_SHOT } else { GOOD_SHOT / 4.0 }
        });
        shots.dedup_by_key(|(shot, _)| *shot);
        let shots = shots.into_iter().take(FEW);
        shots
            .map(|((_, enemy), men)| {
                Action::Fire.offer(OfferKind::Attack, &men, Aim::figures(&[enemy]))
            })
            .collect()
    }

    /// One enemy for each place that the enemy holds, nearest first.
    fn enemy_places(&self, man: FigureId) -> Vec<FigureId> {
        let mut enemies = self.enemies_of(man);
        enemies.arrange_by_key(|&enemy| self.gap(man, enemy));
        let is_first_there = |enemy| {
            enemies.iter().find(|&&other| self.place_of(other) == self.place_of(enemy))
                == Some(&enemy)
        };
        only(&enemies, &is_first_there)
    }

    fn empty_buildings_near(&self, man: FigureId) -> Vec<Target> {
        let is_empty = |&id: &_| self.figures().all(|f| f.removed || f.place != Place::In(id));
        let mut buildings: Vec<_> = self.table().buildings().filter(is_empty).collect();
        buildings.arrange_by_key(|&id| self.ground().range(self.position(man), Position::In(id)));
        buildings.into_iter().map(Target::Terrain).collect()
    }
}
