import { useNavigate } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Card,
  Column,
  ErrorBanner,
  Form,
  Page,
  PageHeader,
  ProgressBar,
  QueryView,
  Row,
  toast,
} from "../../design";
import { useDraft } from "../../session/useDraft";
import { Spotlight } from "../node/Spotlight";
import styles from "./onboarding.module.css";
import { type Profile, useProfile, useQuestions } from "./profile";
import { Question } from "./Question";
import { useText } from "./text";
import { useSkip } from "./useSkip";

export function Onboarding() {
  const t = useText();
  const profile = useProfile();
  return (
    <Page>
      <PageHeader title={t("title")} />
      <QueryView query={useQuestions()}>
        {(form) => (
          <QueryView query={profile}>{(saved) => <Screens form={form} saved={saved} />}</QueryView>
        )}
      </QueryView>
    </Page>
  );
}

function Screens({ form, saved }: { form: Schemas["OnboardingRead"]; saved: Profile }) {
  const t = useText();
  const navigate = useNavigate();
  const [{ place, answers }, setDraft, discard] = useDraft("onboarding", {
    place: 0,
    answers: saved,
  });
  const goHome = () => void navigate("/", { replace: true });
  const skip = useSkip();
  const submit = $api.useMutation("post", "/api/v1/onboarding", {
    onSuccess: async () => {
      await navigate("/", { replace: true });
      discard();
      toast(t("done"));
    },
  });
  const question = form.questions[place]!;
  const total = form.questions.length;
  const last = place === total - 1;
  const step = t("step", { number: place + 1, total });
  const goTo = (place: number) => setDraft({ place, answers });
  return (
    <>
      <ProgressBar label={step} value={place + 1} max={total} valueLabel="" />
      <Spotlight key={question.id} label={step}>
        <Card className={styles.screen}>
          <Form onSubmit={() => (last ? submit.mutate({ body: answers }) : goTo(place + 1))}>
            {question.kind === "text_suggest" && <h2>{question.prompt}</h2>}
            <Question
              question={question}
              notice={form.notice}
              answers={answers}
              onChange={(answers) => setDraft({ place, answers })}
            />
            <Column gap={3}>
              <ErrorBanner error={submit.error ?? skip.error} />
              <Row justify="end">
                {place > 0 && <Button onPress={() => goTo(place - 1)}>{t("back")}</Button>}
                <Button type="submit" variant="primary" isPending={submit.isPending}>
                  {t(last ? "finish" : "next")}
                </Button>
              </Row>
            </Column>
          </Form>
        </Card>
      </Spotlight>
      <Row justify="center">
        <Button
          variant="quiet"
          isPending={skip.isPending}
          onPress={() => skip.mutate({}, { onSuccess: goHome })}
        >
          {t("later")}
        </Button>
      </Row>
    </>
  );
}
