import { CalendarRange } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IconTile, Row } from '#web/ui/row.tsx';

export function WeekendRow() {
  const { t } = useTranslation();
  return (
    <div className="max-w-lg">
      <Row
        href="/available?kind=whole_weekend&weeks=8"
        leading={<IconTile icon={CalendarRange} tint={4} />}
        title={t('sections.others.question')}
        detail={t('questions.weekend_hint')}
      />
    </div>
  );
}
