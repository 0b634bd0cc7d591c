import type { UseQueryResult } from "@tanstack/react-query";
import { Hourglass, Sunrise, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { type Connection, useConnection } from "../api/connection";
import { isRefusal } from "../api/errors";
import { EmptyState, ErrorState, Skeleton } from "./States";
import { useText } from "./text";

interface Props<Data> {
  query: UseQueryResult<Data, unknown>;
  skeleton?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Draws a query's data, or why there is none. A refresh that merely fails keeps what is shown. */
export function QueryView<Data>({ query, skeleton = <Skeleton />, children }: Props<Data>) {
  const connection = useConnection();
  if (query.data !== undefined && !isRefusal(query.error)) return children(query.data);
  if (query.isError) return <ErrorState error={query.error} onRetry={() => void query.refetch()} />;
  return connection === "online" ? skeleton : <Disconnected connection={connection} />;
}

export function Disconnected({ connection }: { connection: Exclude<Connection, "online"> }) {
  const t = useText();
  return (
    <div role="status">
      <EmptyState
        icon={{ offline: WifiOff, waking: Sunrise, busy: Hourglass }[connection]}
        tone="warn"
        title={t(`${connection}.title`)}
      >
        {t(`${connection}.body`)}
      </EmptyState>
    </div>
  );
}
