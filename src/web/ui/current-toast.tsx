import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { toast, type useToast } from '#web/lib/toast.ts';

const DISPLAY_TIME = 5000;
const SWIPE_THRESHOLD = 50;

export default function CurrentToast({ current }: { current: ReturnType<typeof useToast> }) {
  const { t } = useTranslation();
  const isFailure = current?.variant === 'destructive';
  const Icon = current?.icon ?? (isFailure ? CircleAlert : CircleCheck);
  // Each toast gets its own provider. Closing one by hand leaves Radix paused, so the next would never time out.
  return (
    <Toast.Provider
      key={current?.id}
      label={t('common.notification')}
      duration={DISPLAY_TIME}
      swipeDirection="right"
      swipeThreshold={SWIPE_THRESHOLD}
    >
      {current && (
        <Toast.Root
          onOpenChange={() => toast(undefined)}
          className={`pointer-events-auto relative flex animate-rise items-center gap-3 rounded-md py-1.5 pr-1 pl-4 text-sm shadow-float data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x) ${isFailure ? 'bg-danger text-card' : 'bg-foreground text-background'}`}
        >
          {current.picture ? <div className="-ml-2.5">{current.picture}</div> : <Icon className="size-5 shrink-0" />}
          {/* A long action goes under the text, which it would otherwise squeeze to one letter a line. */}
          <div className="flex min-w-0 grow flex-wrap items-center gap-x-3">
            <div className="min-w-0 grow basis-28 py-1">
              <Toast.Title className="font-semibold">
                {current.href ? (
                  <Link
                    href={current.href}
                    draggable={false}
                    onClick={() => toast(undefined)}
                    className="outline-current after:absolute after:inset-0"
                  >
                    {current.title}
                  </Link>
                ) : (
                  current.title
                )}
              </Toast.Title>
              {current.description && <Toast.Description dir="auto">{current.description}</Toast.Description>}
            </div>
            {current.action && (
              <Toast.Action
                altText={current.action.label}
                onClick={current.action.run}
                className="-mx-2 min-h-11 rounded-full px-2 text-left font-bold underline -outline-offset-4 outline-current"
              >
                {current.action.label}
              </Toast.Action>
            )}
          </div>
          <Toast.Close
            aria-label={t('common.dismiss')}
            className="relative grid size-11 shrink-0 place-items-center rounded-full -outline-offset-4 outline-current"
          >
            <X className="size-4" />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport
        hotkey={['F8']}
        label={t('common.notifications')}
        className="pointer-events-none fixed inset-x-3 top-[max(0.75rem,env(safe-area-inset-top))] z-50 rounded-md sm:inset-auto sm:right-6 sm:bottom-28 sm:w-96"
      />
    </Toast.Provider>
  );
}
