import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { useServerText } from "../api/text";
import styles from "./Banner.module.css";

const ICONS = { info: Info, success: CircleCheck, warn: TriangleAlert, danger: CircleAlert };

interface Props {
  tone?: keyof typeof ICONS;
  icon?: LucideIcon;
  title?: string;
  action?: ReactNode;
  /** A `note` is part of the page, and is not announced when it appears. */
  role?: "alert" | "status" | "note";
  children?: ReactNode;
}

export function Banner({ tone = "info", icon, title, action, role, children }: Props) {
  const Icon = icon ?? ICONS[tone];
  return (
    <div
      className={styles.banner}
      data-tone={tone}
      role={role ?? (tone === "danger" ? "alert" : "status")}
    >
      <Icon />
      <div className={styles.body}>
        <div className={styles.words}>
          {title && <strong className={styles.title}>{title}</strong>}
          {children}
        </div>
        {action}
      </div>
    </div>
  );
}

/** What a screen has to add to the sentence of any error on it. */
export const ErrorDetails = createContext<(error: unknown) => ReactNode>(() => null);

/** Why a write failed, in the reader's language. Draws nothing while there is no error. */
export function ErrorBanner({ error }: { error: unknown }) {
  const wording = useServerText();
  const details = use(ErrorDetails);
  if (!error) return null;
  return (
    <Banner tone="danger">
      {wording(error)}
      {details(error)}
    </Banner>
  );
}
