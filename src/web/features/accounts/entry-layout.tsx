import type { ReactNode } from 'react';
import { DocumentTitle } from '#web/ui/page.tsx';

interface EntryLayoutProps {
  title: string;
  hint: string;
  documentTitle?: string;
  above?: ReactNode;
  children: ReactNode;
}

/** The narrow layout of the pages for signing in, signing up and recovering an account. */
export function EntryLayout({ title, hint, documentTitle = title, above, children }: EntryLayoutProps) {
  return (
    <div className="mx-auto flex max-w-md flex-col gap-4 pt-4 sm:pt-10">
      <DocumentTitle>{documentTitle}</DocumentTitle>
      <div className="mb-2 flex flex-col items-center gap-2 text-center">
        {above}
        <h1 className="text-3xl">{title}</h1>
        <p className="text-subtle">{hint}</p>
      </div>
      {children}
    </div>
  );
}
