import clsx from 'clsx';
import type { ReactNode } from 'react';
import { APP_NAME } from './logo.tsx';

export function DocumentTitle({ children }: { children: string }) {
  return <title>{`${children} · ${APP_NAME}`}</title>;
}

/** Props for an element that needs the whole top of a phone's screen. The shell then hides its icons there. */
export const TAKES_THE_TOP = { 'data-takes-top': true };

/** Props for a page's own floating button. The shell then hides its "+" on a phone, so that there is only one. */
export const MAIN_ACTION = { 'data-main-action': true };

/** Classes for a title that shares its line with the shell's icons on a phone. */
export const BESIDE_ICONS = 'min-h-11 max-lg:pr-(--icons-width,0)';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** A way back, for a page that belongs to another. It takes the place of the shell's icons on a phone. */
  leading?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ title, subtitle, leading, action, children }: PageProps) {
  return (
    <div className="flex flex-col gap-4 lg:gap-6">
      <DocumentTitle>{title}</DocumentTitle>
      <div
        {...(leading ? TAKES_THE_TOP : {})}
        className={clsx('flex flex-wrap items-center gap-x-2 gap-y-3', leading && 'min-h-11')}
      >
        {leading}
        <div
          className={clsx('grid min-w-0 grow basis-36 content-center', !leading && [BESIDE_ICONS, 'max-lg:basis-full'])}
        >
          <h1 className="min-w-0 text-2xl/7 lg:text-4xl">{title}</h1>
          {subtitle && <p className="min-w-0 text-sm text-subtle empty:hidden lg:mt-1">{subtitle}</p>}
        </div>
        {action}
      </div>
      <Stack>{children}</Stack>
    </div>
  );
}

/** Sections, one under the other. */
export function Stack({ children }: { children: ReactNode }) {
  return <div className="flex min-w-0 flex-col gap-6 empty:hidden lg:gap-8">{children}</div>;
}

/** One column on a phone; on a wide screen, `aside` stands to the right. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }) {
  return (
    <div className="grid items-start gap-6 lg:gap-8 xl:grid-cols-[1fr_23rem] xl:gap-x-12">
      <Stack>{children}</Stack>
      <Stack>{aside}</Stack>
    </div>
  );
}
