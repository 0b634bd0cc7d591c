import { $api, type Schemas } from "../api/client";
import { OwnCertificates } from "./OwnCertificates";
import {
  Button,
  Card,
  Column,
  ErrorBanner,
  Form,
  Page,
  PageHeader,
  QueryView,
  toast,
} from "../design";
import { useDraft } from "../session/useDraft";
import { FormatChoice } from "./onboarding/FormatChoice";
import { PROFILE, useProfile, useQuestions } from "./onboarding/profile";
import { Question } from "./onboarding/Question";
import { YourData } from "./privacy/YourData";
import styles from "./Profile.module.css";
import { Rewards } from "./rewards/Rewards";
import { useText } from "./text";

export function Profile() {
  const t = useText();
  const profile = useProfile();
  return (
    <Page>
      <PageHeader title={t("profile.title")} description={t("profile.description")} />
      <OwnCertificates />
      <QueryView query={useQuestions()}>
        {(form) => (
          <QueryView query={profile}>{(saved) => <Fields form={form} saved={saved} />}</QueryView>
        )}
      </QueryView>
      <Rewards />
      <YourData />
    </Page>
  );
}

function Fields({ form, saved }: { form: Schemas["OnboardingRead"]; saved: Schemas["Profile"] }) {
  const t = useText();
  const [draft, setDraft, discard] = useDraft("profile", saved);
  const save = $api.useMutation("patch", PROFILE, {
    onSuccess: () => {
      discard();
      toast(t("profile.saved"));
    },
  });
  return (
    <Card>
      <Form onSubmit={() => save.mutate({ body: draft })}>
        {form.questions.map((question) => (
          <Question
            key={question.id}
            question={question}
            notice={form.notice}
            answers={draft}
            onChange={setDraft}
          />
        ))}
        <FormatChoice
          value={draft.format_choice}
          onChange={(format_choice) => setDraft({ ...draft, format_choice })}
        />
        <Column gap={2} className={draft === saved ? undefined : styles.unsaved}>
          <ErrorBanner error={save.error} />
          <Button type="submit" variant="primary" isPending={save.isPending}>
            {t("profile.save")}
          </Button>
        </Column>
      </Form>
    </Card>
  );
}
