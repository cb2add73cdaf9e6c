import { useParams } from 'wouter';
import { AdminFrame } from '#web/features/admin/admin-frame.tsx';
import { HealthCard } from '#web/features/admin/health-card.tsx';
import { ReportsCard } from '#web/features/admin/reports-card.tsx';
import { ReviewCard } from '#web/features/admin/review-card.tsx';
import { SignUpCard } from '#web/features/admin/sign-up-card.tsx';
import { UsageCard } from '#web/features/admin/usage-card.tsx';
import { UsersCard } from '#web/features/admin/users-card.tsx';
import { Columns } from '#web/ui/page.tsx';
import NotFoundPage from './not-found.tsx';

function Overview() {
  return (
    <Columns aside={<HealthCard />}>
      <SignUpCard />
      <UsageCard />
    </Columns>
  );
}

const CONTENTS = { overview: Overview, users: UsersCard, reports: ReportsCard, feedback: ReviewCard };

const isSection = (name: string): name is keyof typeof CONTENTS => Object.hasOwn(CONTENTS, name);

export default function AdminPage() {
  const { section = 'overview' } = useParams();
  if (!isSection(section)) return <NotFoundPage />;
  const Content = CONTENTS[section];
  return (
    <AdminFrame section={section}>
      <Content />
    </AdminFrame>
  );
}
