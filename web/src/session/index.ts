import { queryOptions, useMutation } from "@tanstack/react-query";
import { createContext, use } from "react";
import { api, bodyOf, queryClient, SESSION_KEY } from "../api/client";
import { isRefusal } from "../api/errors";
import { claimTab, clearEveryTab, tabOwner } from "../api/tabOwner";
import { type Language, setLanguage, takeVisitorsChoice } from "../i18n";

const askWhoIsSignedIn = () => bodyOf(api.GET("/api/v1/auth/me"));

export type Me = Awaited<ReturnType<typeof askWhoIsSignedIn>>;
export type Role = Me["role"];

export const sessionQuery = queryOptions({
  queryKey: SESSION_KEY,
  staleTime: 5 * 60_000,
  queryFn: async (): Promise<Me | null> => {
    try {
      const me = await askWhoIsSignedIn();
      claimTab(me.id);
      setLanguage(me.language ?? navigator.language);
      return me;
    } catch (error) {
      if (isRefusal(error) && error.status === 401) return null;
      throw error;
    }
  },
});

const saveLanguage = (language: Language) =>
  bodyOf(api.PATCH("/api/v1/users/me", { body: { language } }));

/**
 * Takes a call that signs someone in. Devices are shared, so nothing fetched for the last person
 * may be shown. `tookOver` says that this tab was somebody else's.
 */
export async function beginSession(
  signIn: Promise<{ data?: Omit<Me, "grants" | "logo_version"> }>,
): Promise<Pick<Me, "role" | "grants"> & { tookOver: boolean }> {
  const me = await bodyOf(signIn);
  const tookOver = ![null, me.id].includes(tabOwner());
  const chosen = takeVisitorsChoice();
  queryClient.removeQueries();
  claimTab(me.id);
  if (chosen && !me.language) await saveLanguage(chosen);
  const session = await queryClient.fetchQuery(sessionQuery);
  return { role: me.role, grants: session?.grants ?? {}, tookOver };
}

export function useSignOut() {
  return useMutation({
    mutationFn: () => api.POST("/api/v1/auth/logout"),
    meta: { keepsScreen: true },
    onSuccess: clearEveryTab,
  });
}

export const MeContext = createContext<Me | null>(null);

export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error("useMe is for screens inside the shell.");
  return me;
}

/** Switches language at once, and keeps the choice with the account. */
export function useChooseLanguage() {
  return useMutation({
    onMutate: setLanguage,
    mutationFn: saveLanguage,
  });
}

/** For hiding what the API would refuse. */
export function useIsReadOnly(): boolean {
  return useMe().role === "auditor";
}

/** What this person is to a course. An admin can do all that an author can, and sees its people. */
export function usePower(courseId: string): "admin" | "author" | "reviewer" {
  const { role, grants } = useMe();
  return role === "admin" ? role : (grants[courseId] ?? "reviewer");
}

/** Whether they may correct manuals and describe pictures, in one course at least. */
export function isAuthor({ role, grants }: Me): boolean {
  return role === "admin" || Object.values(grants).includes("author");
}
