//! Dice, cards and weapons, each made from a few puffs of filtered noise.

use sandtable::internal::interaction::play::Sound;
use wasm_bindgen::JsValue;
use web_sys::BiquadFilterType::{Bandpass, Highpass, Lowpass};
use web_sys::{AudioBuffer, AudioContext, BiquadFilterType};

use crate::browser::ignore_outcome;

/// Noise through a filter, dying away.
struct Puff {
    /// When it begins, each time that it is heard, in seconds.
    times: &'static [f64],
    seconds: f64,
    filter: BiquadFilterType,
    /// The filter's frequency, at the start and at the end.
    hertz: (f32, f32),
    /// How much it rings.
    resonance: f32,
    loudness: f32,
}

fn puffs(sound: Sound) -> Vec<Puff> {
    let puff = |times, seconds, filter, hertz, resonance, loudness| Puff {
        times,
        seconds,
        filter,
        hertz,
        resonance,
        loudness,
    };
    let shots = |times, seconds| {
        vec![
            puff(times, 0.04, Highpass, (1800.0, 1200.0), 1.0, 0.35),
            puff(times, seconds, Lowpass, (1500.0, 140.0), 1.0, 0.7),
        ]
    };
    match sound {
        Sound::Dice => vec![
            puff(&[0.0, 0.15, 0.25, 0.31], 0.04, Bandpass, (2400.0, 2200.0), 6.0, 1.2),
            puff(&[0.08, 0.2, 0.28], 0.05, Bandpass, (1300.0, 1200.0), 6.0, 1.2),
        ],
        Sound::Card => vec![
            puff(&[0.0], 0.22, Bandpass, (2500.0, 6000.0), 1.0, 0.2),
            puff(&[0.2], 0.05, Bandpass, (900.0, 600.0), 1.0, 0.7),
        ],
        Sound::Shot => shots(&[0.0], 0.4),
        Sound::Burst => shots(&[0.0, 0.085, 0.17, 0.255, 0.34], 0.16),
        Sound::Blast => vec![puff(&[0.0], 1.1, Lowpass, (900.0, 45.0), 2.0, 1.3)],
        Sound::Arrows => vec![puff(&[0.0, 0.07, 0.16], 0.3, Bandpass, (3600.0, 900.0), 5.0, 0.7)],
        Sound::Blows => vec![
            puff(&[0.0, 0.22], 0.35, Bandpass, (3100.0, 3050.0), 60.0, 3.0),
            puff(&[0.0, 0.22], 0.09, Lowpass, (600.0, 200.0), 1.0, 0.8),
        ],
        Sound::Fall => vec![puff(&[0.0, 0.16], 0.3, Lowpass, (260.0, 70.0), 4.0, 1.6)],
    }
}

/// Nothing is set up until the first sound is wanted.
#[derive(Default)]
pub struct Speaker(Option<(AudioContext, AudioBuffer)>);

impl Speaker {
    /// Lets the player hear that sound is on. Browsers allow it only after a tap such as his.
    pub fn try_out(&mut self) {
        self.play(Sound::Dice);
    }

    /// A browser with no sound plays on in silence.
    pub fn play(&mut self, sound: Sound) {
        self.0 = self.0.take().or_else(|| switch_on().ok());
        let Some((context, noise)) = &self.0 else { return };
        context.resume().into_iter().for_each(ignore_outcome);
        for puff in puffs(sound) {
            for delay in puff.times {
                puff.play(context, noise, context.current_time() + delay).ok();
            }
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.0.iter().flat_map(|(context, _)| context.close()).for_each(ignore_outcome);
    }
}

fn switch_on() -> Result<(AudioContext, AudioBuffer), JsValue> {
    let context = AudioContext::new()?;
    let (rate, samples) = (context.sample_rate(), context.sample_rate() as u32 * 2);
    let hiss: Vec<f32> = (0..samples).map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0).collect();
    let noise = context.create_buffer(1, samples, rate)?;
    noise.copy_to_channel(&hiss, 0)?;
    Ok((context, noise))
}

impl Puff {
    fn play(&self, context: &AudioContext, noise: &AudioBuffer, start: f64) -> Result<(), JsValue> {
        let end = start + self.seconds;
        let (source, filter, gain) = (
            context.create_buffer_source()?,
            context.create_biquad_filter()?,
            context.create_gain()?,
        );
        source.set_buffer(Some(noise));
        filter.set_type(self.filter);
        filter.q().set_value(self.resonance);
        for (level, (first, last)) in
            [(filter.frequency(), self.hertz), (gain.gain(), (self.loudness, 0.001))]
        {
            level.set_value_at_time(first, start)?.exponential_ramp_to_value_at_time(last, end)?;
        }
        source.connect_with_audio_node(&filter)?.connect_with_audio_node(&gain)?;
        gain.connect_with_audio_node(&context.destination())?;
        source.start_with_when_and_grain_offset_and_grain_duration(
            start,
            js_sys::Math::random() / 2.0,
            self.seconds,
        )
    }
}
