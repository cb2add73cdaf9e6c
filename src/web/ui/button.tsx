import clsx from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'wouter';

const VARIANTS = {
  primary: 'bg-primary text-on-primary',
  // The wash is translucent, so it shows on a card and on every height of the page's gradient.
  secondary: 'bg-wash text-foreground',
  quiet: 'text-foreground hover:bg-secondary',
  danger: 'bg-danger text-card',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: 'normal' | 'large';
  className?: string;
}

/** For another element, such as a `<label>`, that should look like a button. */
export function buttonClass({ variant = 'secondary', size = 'normal', className }: Look): string {
  return clsx(
    'inline-flex items-center justify-center gap-2 rounded-full py-1 text-center font-semibold transition-transform',
    'hover:brightness-95 active:scale-[0.98] disabled:opacity-50 dark:hover:brightness-110',
    size === 'large' ? 'min-h-13 px-7 text-lg' : 'min-h-11 px-4 text-sm',
    VARIANTS[variant],
    className,
  );
}

type ButtonProps = Look & ComponentProps<'button'> & { icon?: LucideIcon; isBusy?: boolean };

export function Button({ variant, size, className, icon, isBusy, disabled, children, ...props }: ButtonProps) {
  const Icon = isBusy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className })}
      disabled={disabled || isBusy}
      {...props}
    >
      {Icon && <Icon className={clsx('size-4 shrink-0', isBusy && 'animate-spin')} />}
      {children}
    </button>
  );
}

type ButtonLinkProps = Look & {
  href: string;
  icon?: LucideIcon;
  /** The id of the text that tells this link from others with the same words. */
  describedBy?: string;
  children: string;
};

export function ButtonLink({ href, icon: Icon, describedBy, children, ...look }: ButtonLinkProps) {
  return (
    <Link href={href} aria-describedby={describedBy} className={buttonClass(look)}>
      {Icon && <Icon className="size-4 shrink-0" />}
      {children}
    </Link>
  );
}

/** Classes for a link or a button that is only underlined words, such as a section's "See all". It is still 44 px tall to a finger. */
export const TEXT_ACTION =
  'relative font-semibold text-foreground text-sm underline underline-offset-2 before:absolute before:-inset-x-2 before:-inset-y-3';

type ButtonAnchorProps = Omit<Look, 'size'> & ComponentProps<'a'> & { icon?: LucideIcon };

/** For an address that the router must leave to the browser: a download, a route of the server, or another site. */
export function ButtonAnchor({ variant, className, icon: Icon, children, ...props }: ButtonAnchorProps) {
  return (
    <a className={buttonClass({ variant, className })} {...props}>
      {Icon && <Icon className="size-4 shrink-0" />}
      {children}
    </a>
  );
}
