import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { useConnection } from "../api/connection";
import { Banner, Button, Logo, PageHeader, Row } from "../design";
import { APP_LANGUAGES, chooseAsVisitor, useLanguage } from "../i18n";
import styles from "./Entrance.module.css";
import { useText } from "./text";

/** The frame of the screens that come before a session. */
export function Entrance({
  title,
  description,
  children,
}: {
  title: string;
  description: string;
  children: ReactNode;
}) {
  const t = useText();
  const connection = useConnection();
  const language = useLanguage();
  return (
    <main className={styles.entrance}>
      <div className={styles.door}>
        <Row justify="between">
          <Logo />
          <Row>
            {APP_LANGUAGES.filter(({ value }) => value !== language).map(({ value, label }) => (
              <Button
                key={value}
                variant="quiet"
                size="sm"
                icon={Languages}
                onPress={() => chooseAsVisitor(value)}
              >
                <span lang={value}>{label}</span>
              </Button>
            ))}
          </Row>
        </Row>
        <div className={styles.form}>
          <PageHeader title={title} description={description} />
          {connection !== "online" && <Banner tone="warn">{t(connection)}</Banner>}
          {children}
        </div>
      </div>
      <div className={styles.poster}>
        <svg viewBox="0 0 400 260" aria-hidden>
          <path
            d="M40 130 130 50l120 30 110-40M130 50l20 170 150-30 60-150M40 130l110 90L250 80l50 110"
            opacity={0.25}
          />
          <path d="m40 130 110 90L360 40" strokeWidth={4} />
          <circle cx={130} cy={50} r={9} />
          <circle cx={250} cy={80} r={9} />
          <circle cx={300} cy={190} r={9} />
          <circle cx={40} cy={130} r={13} data-known />
          <circle cx={150} cy={220} r={13} data-known />
          <circle cx={360} cy={40} r={20} data-goal />
        </svg>
        <p>{t("motto")}</p>
      </div>
    </main>
  );
}
