import type { LucideIcon } from 'lucide-react';
import { ArrowLeft } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'wouter';
import { Tooltip } from './tooltip.tsx';

const LOOK = 'grid size-11 shrink-0 place-items-center rounded-full hover:bg-secondary disabled:opacity-30';

interface Labelled {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, ...props }: Labelled & ComponentProps<'button'>) {
  return (
    <Tooltip label={label}>
      <button type="button" aria-label={label} className={LOOK} {...props}>
        <Icon className="size-5" />
      </button>
    </Tooltip>
  );
}

export function IconLink({ icon: Icon, label, href }: Labelled & { href: string }) {
  return (
    <Tooltip label={label}>
      <Link href={href} aria-label={label} className={LOOK}>
        <Icon className="size-5" />
      </Link>
    </Tooltip>
  );
}

/** Leads up to the page that this one belongs to. */
export const BackLink = (link: { label: string; href: string }) => <IconLink icon={ArrowLeft} {...link} />;
