import { useParams } from 'wouter';
import { AdminFrame } from '#web/features/admin/admin-frame.tsx';
import { HealthSection } from '#web/features/admin/health-section.tsx';
import { ReportsSection } from '#web/features/admin/reports-section.tsx';
import { ReviewSection } from '#web/features/admin/review-section.tsx';
import { SignUpSection } from '#web/features/admin/sign-up-section.tsx';
import { UsageSection } from '#web/features/admin/usage-section.tsx';
import { UsersSection } from '#web/features/admin/users-section.tsx';
import { Columns } from '#web/ui/page.tsx';
import NotFoundPage from './not-found.tsx';

function Overview() {
  return (
    <Columns aside={<HealthSection />}>
      <SignUpSection />
      <UsageSection />
    </Columns>
  );
}

const CONTENTS = { overview: Overview, users: UsersSection, reports: ReportsSection, feedback: ReviewSection };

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
