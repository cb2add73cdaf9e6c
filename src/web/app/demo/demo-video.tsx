import { Play } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

/** Recorded by `npm run demo-video`, one for each language. English stands in for one that is not filmed yet. */
const MEDIA = import.meta.glob<string>('./*.{mp4,webp}', { eager: true, import: 'default' });
const STEPS = ['home', 'find', 'vote', 'done'] as const;

function Player() {
  const { t, i18n } = useTranslation();
  const [isStarted, setStarted] = useState(false);
  const [poster, video] = ['webp', 'mp4'].map((type) => MEDIA[`./${i18n.language}.${type}`] ?? MEDIA[`./en.${type}`]);
  if (isStarted) {
    return (
      <video
        ref={takeFocus}
        src={video}
        poster={poster}
        aria-label={t('demo.title')}
        className="size-full -outline-offset-4"
        autoPlay
        controls
        muted
        playsInline
      />
    );
  }
  return (
    <button
      type="button"
      aria-label={t('demo.play')}
      onClick={() => setStarted(true)}
      className="group relative block size-full -outline-offset-4"
    >
      <img src={poster} alt="" loading="lazy" className="size-full" />
      {/* The poster is light in dark mode too, so the play sign is always dark. */}
      <span className="absolute inset-0 m-auto grid size-18 place-items-center rounded-full bg-primary text-on-primary dark:bg-on-primary dark:text-primary shadow-float transition-transform group-hover:scale-105">
        <Play className="size-7 translate-x-0.5 fill-current" />
      </span>
    </button>
  );
}

/** The video takes the focus, because the play button that had it has just been removed. */
const takeFocus = (video: HTMLVideoElement | null) => video?.focus();

/** The video has no sound, and the steps beside it say all that it shows. */
export function DemoVideo() {
  const { t } = useTranslation();
  return (
    <section className="grid items-center justify-items-center gap-10 sm:grid-cols-2">
      <div className="flex max-w-md flex-col gap-6 sm:order-last sm:justify-self-start">
        <h2 className="text-3xl sm:text-4xl">{t('demo.title')}</h2>
        <ol className="flex flex-col gap-4 text-lg">
          {STEPS.map((step, index) => (
            <li key={step} className="flex gap-3">
              <span className="grid size-7 shrink-0 place-items-center rounded-full bg-accent font-bold text-sm">
                {index + 1}
              </span>
              {t(`demo.${step}`)}
            </li>
          ))}
        </ol>
        <p className="text-sm text-subtle">{t('demo.note')}</p>
      </div>
      <div className="aspect-390/844 w-68 overflow-hidden rounded-lg bg-card shadow-float ring-6 ring-foreground">
        <Player />
      </div>
    </section>
  );
}
