import { useMe } from "../session";
import { logoOf, manifestOf } from "../session/branding";

/** What a phone reads to put the app on its home screen. React moves these tags to the head. */
export function Installable() {
  const me = useMe();
  return (
    <>
      <link rel="manifest" href={manifestOf(me)} />
      <link rel="apple-touch-icon" href={logoOf(me, "icon-180") ?? "/icons/icon-180.png"} />
      <meta name="apple-mobile-web-app-title" content={me.organization} />
      <meta name="apple-mobile-web-app-capable" content="yes" />
      <meta name="mobile-web-app-capable" content="yes" />
    </>
  );
}
