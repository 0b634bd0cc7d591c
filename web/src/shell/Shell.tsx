import { useQuery } from "@tanstack/react-query";
import { WifiOff } from "lucide-react";
import { useEffect, useRef } from "react";
import {
  Link,
  Navigate,
  Outlet,
  ScrollRestoration,
  useLocation,
  useNavigation,
} from "react-router";
import { useConnection } from "../api/connection";
import { Banner, Logo, QueryView } from "../design";
import { useReadingSettings } from "../learner/onboarding/useReadingSettings";
import { type Me, MeContext, sessionQuery } from "../session";
import { logoOf } from "../session/branding";
import { streams } from "../stream";
import { AccountButton } from "./AccountButton";
import { Installable } from "./Installable";
import { NotAllowed, Starting } from "./Mishaps";
import { isAt, mayVisit, placesOf } from "./places";
import styles from "./Shell.module.css";
import { useText } from "./text";

/** Everything that needs a session. Without one it leads to sign-in, which leads back. */
export function Shell() {
  const { pathname, search, hash } = useLocation();
  return (
    <QueryView query={useQuery(sessionQuery)} skeleton={<Starting />}>
      {(me) =>
        me ? (
          <Frame key={me.id} me={me} />
        ) : (
          <Navigate to="/sign-in" replace state={{ from: pathname + search + hash }} />
        )
      }
    </QueryView>
  );
}

function Frame({ me }: { me: Me }) {
  const t = useText();
  const { pathname } = useLocation();
  const connection = useConnection();
  const loading = useNavigation().state !== "idle";
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  const logo = logoOf(me);
  const places = placesOf(me);

  useReadingSettings();
  useEffect(() => () => streams.hangUp(), []);
  useEffect(() => {
    // A new screen starts the keyboard and the screen reader at its top, as a new page would.
    const lost = !main.current?.contains(document.activeElement);
    if (shownPath.current !== pathname && lost) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <MeContext value={me}>
      <Installable />
      <div className={styles.shell} data-loading={loading || undefined}>
        <header className={styles.header}>
          <a href="#main" className={styles.skip}>
            {t("skip")}
          </a>
          <Link to={places[0].to} className={styles.home}>
            <Logo company={logo ? { name: me.organization, logo } : undefined} />
          </Link>
          <nav className={styles.nav} aria-label={t("nav.label")}>
            {places.map(({ name, to, Icon }) => (
              <Link key={to} to={to} aria-current={isAt(to, pathname) ? "page" : undefined}>
                <Icon />
                {t(`nav.${name}`)}
              </Link>
            ))}
          </nav>
          <AccountButton />
        </header>
        <main id="main" ref={main} tabIndex={-1} className={styles.main}>
          {connection !== "online" && (
            <div className={styles.connection}>
              <Banner tone="warn" icon={connection === "offline" ? WifiOff : undefined}>
                {t(connection)}
              </Banner>
            </div>
          )}
          {mayVisit(me, pathname) ? <Outlet /> : <NotAllowed />}
        </main>
      </div>
      {/* Every freshly opened page has the same key, and would inherit the last one’s position. */}
      <ScrollRestoration getKey={({ key, pathname }) => key + pathname} />
    </MeContext>
  );
}
