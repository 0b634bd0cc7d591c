import { Award } from "lucide-react";
import { LinkButton, Row } from "../design";
import { useLatestCertificate } from "../certificates/certificate";
import { CertificateNews } from "./CertificateNews";
import { DownloadPdf } from "../certificates/DownloadPdf";
import { Renew } from "../certificates/Renew";
import { useText } from "./text";

interface Props {
  courseId: string;
  /** On the screen that celebrates the course's end. */
  justEarned?: boolean;
}

/** For a course's own screens. Draws nothing until the learner has completed it once. */
export function CourseCertificate({ courseId, justEarned }: Props) {
  const t = useText();
  const certificate = useLatestCertificate(courseId);
  if (!certificate) return null;
  const link = (
    <LinkButton
      to={`/certificates/${certificate.id}`}
      icon={Award}
      variant={justEarned ? "primary" : "secondary"}
    >
      {t("certificate.see")}
    </LinkButton>
  );
  if (justEarned) {
    return (
      <Row justify="center">
        {link}
        <DownloadPdf certificate={certificate} />
      </Row>
    );
  }
  return (
    <>
      <CertificateNews certificate={certificate} />
      <Row>
        {certificate.can_renew && <Renew certificate={certificate} />}
        {link}
      </Row>
    </>
  );
}
