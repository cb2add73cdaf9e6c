import type { ComponentProps } from 'react';
import { Card } from './card.tsx';
import { EmptyState } from './empty-state.tsx';
import { Page } from './page.tsx';

/** Stands in for a page whose subject is gone, or may not be seen. `children` offer the way out. */
export function DeadEnd({ pageTitle, ...reason }: { pageTitle: string } & ComponentProps<typeof EmptyState>) {
  return (
    <Page title={pageTitle}>
      <Card>
        <EmptyState {...reason} />
      </Card>
    </Page>
  );
}
