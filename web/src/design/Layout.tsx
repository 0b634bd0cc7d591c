import clsx from "clsx";
import { ArrowLeft } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router";
import styles from "./Layout.module.css";

/** `gap` is a step of the spacing scale. */
type BoxProps = ComponentProps<"div"> & { gap?: 1 | 2 | 3 | 4 | 5 | 6 };

export function Column({ gap = 4, className, ...props }: BoxProps) {
  return <div {...props} className={clsx(styles.column, styles[`gap${gap}`], className)} />;
}

export function Row({
  gap = 3,
  justify,
  className,
  ...props
}: BoxProps & { justify?: "between" | "center" | "end" }) {
  return (
    <div
      {...props}
      className={clsx(styles.row, styles[`gap${gap}`], justify && styles[justify], className)}
    />
  );
}

/** As many equal columns as fit; one on a phone. */
export function Grid({ gap = 4, className, ...props }: BoxProps) {
  return <div {...props} className={clsx(styles.grid, styles[`gap${gap}`], className)} />;
}

export function Muted({ className, ...props }: ComponentProps<"p">) {
  return <p {...props} className={clsx(styles.muted, className)} />;
}

/** A small label above what it names. */
export function Eyebrow({ className, ...props }: ComponentProps<"p">) {
  return <p {...props} className={clsx(styles.eyebrow, className)} />;
}

/** A screen's frame: `reading` is a column of prose, `wide` has room for tables. */
export function Page({
  width = "reading",
  children,
}: {
  width?: "reading" | "wide";
  children: ReactNode;
}) {
  return <div className={clsx(styles.page, styles[width])}>{children}</div>;
}

interface HeaderProps {
  title: string;
  /** The title's language, where it may differ from the app's. */
  lang?: string;
  description?: ReactNode;
  back?: { to: string; label: string; lang?: string };
  actions?: ReactNode;
}

/** The screen's one h1, which also names the browser's tab. */
export function PageHeader({ title, lang, description, back, actions }: HeaderProps) {
  return (
    <header className={styles.header}>
      <title>{`${title} · SkillNet`}</title>
      {back && (
        <Link to={back.to} className={styles.back}>
          <ArrowLeft />
          <span lang={back.lang}>{back.label}</span>
        </Link>
      )}
      <div className={styles.heading}>
        <h1 lang={lang}>{title}</h1>
        {description && <div className={styles.description}>{description}</div>}
      </div>
      {actions && <Row gap={2}>{actions}</Row>}
    </header>
  );
}
