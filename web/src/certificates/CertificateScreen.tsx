import { ShieldCheck } from "lucide-react";
import { useParams } from "react-router";
import { Banner, Card, LinkButton, Muted, Page, PageHeader, QueryView, Row } from "../design";
import { useFormat } from "../i18n/format";
import { useMe } from "../session";
import { type Certificate, TONES } from "./certificate";
import styles from "./certificates.module.css";
import { DownloadPdf } from "./DownloadPdf";
import { EvidencePack } from "./evidence/EvidencePack";
import { Particulars } from "./Particulars";
import { Renew } from "./Renew";
import { Revoke } from "./Revoke";
import { useText } from "./text";
import { useEvidence } from "./useEvidence";

export function CertificateScreen() {
  const t = useText();
  const me = useMe();
  const evidence = useEvidence(useParams().certificateId ?? "");
  const found = evidence.data?.certificate;
  const back =
    found && found.user_id !== me.id
      ? {
          to: `/certificates?user=${found.user_id}`,
          label: t("list.of", { name: found.holder_name }),
        }
      : { to: "/certificates", label: t("list.own") };
  return (
    <Page>
      <PageHeader title={t("title")} back={back} />
      <QueryView query={evidence}>
        {(pack) => (
          <>
            <Summary certificate={pack.certificate} own={pack.certificate.user_id === me.id} />
            <EvidencePack pack={pack} />
          </>
        )}
      </QueryView>
    </Page>
  );
}

function Summary({ certificate, own }: { certificate: Certificate; own: boolean }) {
  const t = useText();
  const format = useFormat();
  const { status, revoked_on, renewable_from, waived, renewing, can_renew } = certificate;
  return (
    <Card className={styles.certificate}>
      <Banner tone={TONES[status]} title={t(`status.${status}`)}>
        {revoked_on
          ? t("revoke.record", {
              date: format.date(revoked_on),
              name: certificate.revoked_by_name ?? t("erased"),
              reason: certificate.revocation_reason ?? "",
            })
          : t(`meaning.${status}`)}
      </Banner>
      <Particulars certificate={certificate} />
      {!!certificate.minutes_spent && (
        <p>{t("timeSpent", { minutes: certificate.minutes_spent })}</p>
      )}
      {waived.length > 0 && <p>{t("waived", { titles: format.list(waived) })}</p>}
      {certificate.could_see_answers && <p>{t("couldSeeAnswers")}</p>}
      {renewing && <Muted>{t("renew.underWay")}</Muted>}
      {own && status === "valid" && renewable_from && !renewing && !can_renew && (
        <Muted>{t("renew.from", { date: format.date(renewable_from) })}</Muted>
      )}
      <Row className={styles.screenOnly}>
        <DownloadPdf certificate={certificate} />
        <Renew certificate={certificate} />
        <LinkButton to={`/verify/${certificate.code}`} icon={ShieldCheck}>
          {t("publicPage")}
        </LinkButton>
        <Revoke certificate={certificate} />
      </Row>
    </Card>
  );
}
