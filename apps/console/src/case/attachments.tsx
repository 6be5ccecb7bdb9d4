import type { AttachmentView, CaseView } from '@redress/api';
import { isImage } from '@redress/contracts/browser';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { withClient } from '../api/client';
import { save } from '../api/download';
import { useCostlyAnswer } from '../api/queries';
import { Button } from '../ui/button';
import { Failure } from '../ui/notice';
import { Ago } from '../ui/time';

interface Props {
  caseId: string;
  file: AttachmentView;
}

const fetchFile = ({ caseId: id, file }: Props): Promise<Response> =>
  withClient((client) =>
    client.open('GET /v1/cases/{id}/attachments/{attachmentId}', { path: { id, attachmentId: file.id } }),
  );

/** A customer's file is drawn as an image or saved, and never opened as a page. */
export function Attachments({ view: { id: caseId, attachments = [] } }: { view: CaseView }): ReactNode {
  if (attachments.length === 0) return null;
  return (
    <ul className="records" aria-label="Files from the customer">
      {attachments.map((file) => (
        <Attachment key={file.id + file.name} caseId={caseId} file={file} />
      ))}
    </ul>
  );
}

function Attachment(props: Props): ReactNode {
  const { name, mediaType, bytes, at } = props.file;
  const saving = useMutation({ mutationFn: async () => save(await fetchFile(props), name) });
  return (
    <li>
      <div className="spread">
        <span className="hint clipped">
          <bdi>{name}</bdi> · {Math.ceil(bytes / 1000)} kB · <Ago at={at} />
        </span>
        <Button busy={saving.isPending} aria-label={`Download ${name}`} onClick={() => saving.mutate()}>
          Download
        </Button>
      </div>
      {isImage(mediaType) && <Photo {...props} />}
      <Failure of={saving} />
    </li>
  );
}

function Photo(props: Props): ReactNode {
  const { id, name } = props.file;
  const photo = useCostlyAnswer(['photo', id, name], async () => (await fetchFile(props)).blob());
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    if (!photo.data || !image.current) return undefined;
    const url = (image.current.src = URL.createObjectURL(photo.data));
    return () => URL.revokeObjectURL(url);
  }, [photo.data]);
  return photo.data ? (
    <img className="photo" ref={image} alt={`The customer's photo ${name}`} />
  ) : (
    <Failure of={photo} />
  );
}
